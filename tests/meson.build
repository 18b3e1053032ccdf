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
subdir('corridor')
subdir('archers')
subdir('model')
subdir('text')
subdir('print')
subdir('cli')
subdir('fuzz')
subdir('gui')
subdir('benchmarks')
subdir('project')
