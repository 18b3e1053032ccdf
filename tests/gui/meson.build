window_harness_deps = [model_test_dep, gui_dep, dependency('x11'), dependency('xtst')]
window_harness = static_library(
  'window-harness',
  'desktop.c',
  'inside.c',
  'player.c',
  'program.c',
  'saves.c',
  'screen.c',
  dependencies: window_harness_deps,
)
window_test_dep = declare_dependency(
  link_with: window_harness,
  compile_args: '-DPROGRAM="@0@"'.format(gui_program.full_path()),
  include_directories: include_directories('.'),
  dependencies: window_harness_deps,
)
