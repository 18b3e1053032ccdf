window_helpers += files('monkey-files.c', 'monkey-hands.c', 'monkey-skills.c', 'monkey.c')
window_tests += files(
  'test-access.c',
  'test-focus.c',
  'test-home.c',
  'test-keys.c',
  'test-kills.c',
  'test-launch.c',
  'test-layout.c',
  'test-monkey.c',
  'test-platform.c',
  'test-storage.c',
  'test-wayland.c',
  'test-window.c',
)
