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

# The folders mirror src, and add their files to these lists. FOLDER/test-NAME.c is the test
# FOLDER-NAME, in the suite FOLDER and, if it opens windows, in the suite "window".
helpers = []
tests = []
benchmarks = []
window_helpers = []
window_tests = []
window_benchmarks = []
browser_tests = []
folders = [
  'support',
  'base',
  'platform',
  'text',
  'print',
  'quiz',
  'tutor',
  'play',
  'store',
  'lessons',
  'practice',
  'classroom',
  'sound',
  'cli',
  'ui',
  'benchmarks',
]
fs = import('fs')
foreach parent, names : {'games': games, 'topics': topics}
  foreach name : names
    if fs.exists(parent / name / 'meson.build')
      folders += parent / name
    endif
  endforeach
endforeach
foreach folder : folders
  subdir(folder)
endforeach

slow_disk = shared_module('slow-disk', 'support/slow-disk.c', override_options: ['b_sanitize=none'])
helper_args = [
  '-DSLOW_DISK="@0@"'.format(slow_disk.full_path()),
  '-DCLI_PROGRAM="@0@"'.format(cli_program.full_path()),
  '-DPROGRAM="@0@"'.format(gui_program.full_path()),
]
helpers_lib = static_library('helpers', helpers, c_args: helper_args, dependencies: plain_dep)
helpers_dep = declare_dependency(
  compile_args: helper_args,
  link_with: helpers_lib,
  include_directories: include_directories('.'),
  dependencies: plain_dep,
)
known_leaks = static_library('known-leaks', 'support/known-leaks.c')
groups = [
  {
    'tests': tests,
    'benchmarks': benchmarks,
    'suites': [],
    'dependency': declare_dependency(link_whole: known_leaks, dependencies: helpers_dep),
    'depends': [cli_program, catalogues, schemas, slow_disk],
  },
]

# scripts/test leaves this suite out unless it is given --browser.
groups += groups[0] + {'tests': browser_tests, 'benchmarks': [], 'suites': ['browser']}

wanted = get_option('window_tests')
window_needs = {
  'x11': dependency('x11', required: wanted),
  'xtst': dependency('xtst', required: wanted),
  'atspi-2': dependency('atspi-2', include_type: 'system', required: wanted),
  'at-spi2-registryd': find_program(
    'at-spi2-registryd',
    dirs: ['/usr/libexec', '/usr/lib', '/usr/lib/at-spi2-core'],
    required: wanted,
  ),
}
foreach name : ['Xvfb', 'dbus-daemon', 'openbox', 'weston', 'xdotool', 'pulseaudio', 'parec']
  window_needs += {name: find_program(name, required: wanted)}
endforeach

missing = []
foreach name, need : window_needs
  if not need.found()
    missing += name
  endif
endforeach
if missing.length() == 0
  # Never sanitized: libatspi keeps all that it has seen.
  control_reader = executable(
    'read-controls',
    'support/read-controls.c',
    dependencies: [window_needs['atspi-2'], gio_dep],
    override_options: ['b_sanitize=none'],
  )
  blank_window = executable('blank-window', 'benchmarks/blank-window.c', dependencies: gtk_dep)
  window_deps = [helpers_dep, ui_dep, window_needs['x11'], window_needs['xtst']]
  groups += {
    'tests': window_tests,
    'benchmarks': window_benchmarks,
    'suites': ['window'],
    'dependency': declare_dependency(
      compile_args: [
        '-DREADER="@0@"'.format(control_reader.full_path()),
        '-DREGISTRY="@0@"'.format(window_needs['at-spi2-registryd'].full_path()),
        '-DBLANK_WINDOW="@0@"'.format(blank_window.full_path()),
      ],
      link_with: static_library('window-helpers', window_helpers, dependencies: window_deps),
      dependencies: window_deps,
    ),
    'depends': [gui_program, catalogues, schemas, slow_disk, control_reader, blank_window],
  }
elif wanted.auto()
  message('The window tests are skipped. They need: ' + ', '.join(missing))
endif
summary('Window tests', missing.length() == 0, bool_yn: true)

# One walk of the tour in both languages is enough for the sanitizers.
skipped = []
if get_option('b_sanitize').contains('address')
  skipped = ['-s', '/access/names', '-s', '/layout/dejavu', '-s', '/layout/tab-comes-round']
endif

foreach group : groups
  foreach source : group['tests'] + group['benchmarks']
    folder = fs.name(fs.parent(source))
    is_test = fs.name(source).startswith('test-')
    name = folder + fs.stem(source).substring(is_test ? 4 : 5)
    options = {'suite': [folder] + group['suites'], 'depends': group['depends']}
    program = executable((is_test ? 'test-' : 'bench-') + name, source, dependencies: group['dependency'])
    if is_test
      # Window tests are the longest, so they start first.
      test(name, program, args: skipped, priority: group['suites'].length(), kwargs: test_options + options)
    else
      benchmark(name, program, timeout: 900, verbose: true, kwargs: options)
    endif
  endforeach
endforeach

subdir('fuzz')
subdir('project')
