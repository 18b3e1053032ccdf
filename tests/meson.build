test_env = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_DEBUG': 'gc-friendly',
    # Without these two the sanitizers miss leaked slices and carry on after undefined behaviour.
    'G_SLICE': 'always-malloc',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
  },
)
test_options = {'protocol': 'tap', 'env': test_env, 'timeout': 300}

subdir('core')
subdir('numbers')
subdir('questions')
subdir('corridor')
subdir('archers')
subdir('model')
subdir('text')
subdir('print')
subdir('cli')
subdir('fuzz')
subdir('project')

window_tests = get_option('window_tests')
window_needs = {
  'x11': dependency('x11', required: window_tests),
  'xtst': dependency('xtst', required: window_tests),
  'atspi-2': dependency('atspi-2', include_type: 'system', required: window_tests),
  'at-spi2-registryd': find_program(
    'at-spi2-registryd',
    dirs: ['/usr/libexec', '/usr/lib', '/usr/lib/at-spi2-core'],
    required: window_tests,
  ),
}
foreach name : ['Xvfb', 'dbus-daemon', 'openbox', 'xdotool']
  window_needs += {name: find_program(name, required: window_tests)}
endforeach

missing = []
foreach name, need : window_needs
  if not need.found()
    missing += name
  endif
endforeach
if missing.length() == 0
  subdir('gui')
  subdir('benchmarks')
elif window_tests.auto()
  message('The window tests are skipped. They need: ' + ', '.join(missing))
endif
summary('Window tests', missing.length() == 0, bool_yn: true)
