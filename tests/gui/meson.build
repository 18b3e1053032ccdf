window_harness_deps = [model_test_dep, gui_dep, window_needs['x11'], window_needs['xtst']]
program_arg = '-DPROGRAM="@0@"'.format(gui_program.full_path())
window_harness = static_library(
  'window-harness',
  'desktop.c',
  'inside.c',
  'leaks.c',
  'mock-portal.c',
  'player.c',
  'program.c',
  'saves.c',
  'screen.c',
  'tour.c',
  c_args: program_arg,
  dependencies: window_harness_deps,
)
window_test_dep = declare_dependency(
  link_with: window_harness,
  compile_args: program_arg,
  include_directories: include_directories('.'),
  dependencies: window_harness_deps,
)

# Never sanitized: libatspi keeps all that it has seen.
control_reader = executable(
  'read-controls',
  'read-controls.c',
  dependencies: [window_needs['atspi-2'], gio_dep],
  override_options: ['b_sanitize=none'],
)
access_args = [
  '-DREADER="@0@"'.format(control_reader.full_path()),
  '-DREGISTRY="@0@"'.format(window_needs['at-spi2-registryd'].full_path()),
]

# One walk of the tour in both languages is enough for the sanitizers.
skipped = []
if get_option('b_sanitize').contains('address')
  skipped = ['-s', '/access/names', '-s', '/layout/dejavu', '-s', '/layout/tab-comes-round']
endif

foreach topic : ['access', 'archers', 'board', 'editor', 'heists', 'keys', 'kills', 'launch', 'layout', 'lesson', 'monkey', 'platform', 'storage', 'teacher', 'window']
  name = 'gui-' + topic
  test(
    name,
    executable(
      'test-' + name,
      'test-' + topic + '.c',
      topic == 'monkey' ? ['monkey.c', 'monkey-files.c'] : [],
      c_args: topic == 'access' ? access_args : [],
      dependencies: window_test_dep,
    ),
    args: skipped,
    # They are the longest, so they start first.
    priority: 1,
    suite: 'gui',
    depends: [gui_program, catalogues, schemas, slow_disk, control_reader],
    kwargs: test_options,
  )
endforeach
