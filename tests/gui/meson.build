window_harness_deps = [model_test_dep, gui_dep, dependency('x11'), dependency('xtst')]
window_harness = static_library(
  'window-harness',
  'desktop.c',
  'inside.c',
  'leaks.c',
  'monkey.c',
  'player.c',
  'program.c',
  'saves.c',
  'screen.c',
  'tour.c',
  dependencies: window_harness_deps,
)
window_test_dep = declare_dependency(
  link_with: window_harness,
  compile_args: '-DPROGRAM="@0@"'.format(gui_program.full_path()),
  include_directories: include_directories('.'),
  dependencies: window_harness_deps,
)

# Never sanitized: libatspi keeps all that it has seen.
control_reader = executable(
  'read-controls',
  'read-controls.c',
  dependencies: [dependency('atspi-2', include_type: 'system'), gio_dep],
  override_options: ['b_sanitize=none'],
)
atspi_registry = find_program(
  'at-spi2-registryd',
  dirs: ['/usr/libexec', '/usr/lib', '/usr/lib/at-spi2-core'],
)
access_args = [
  '-DREADER="@0@"'.format(control_reader.full_path()),
  '-DREGISTRY="@0@"'.format(atspi_registry.full_path()),
]

foreach topic : ['access', 'board', 'keys', 'launch', 'layout', 'monkey', 'window']
  name = 'gui-' + topic
  test(
    name,
    executable(
      'test-' + name,
      'test-' + topic + '.c',
      c_args: topic == 'access' ? access_args : [],
      dependencies: window_test_dep,
    ),
    suite: 'gui',
    depends: [gui_program, catalogues, schemas, control_reader],
    kwargs: test_options,
  )
endforeach
