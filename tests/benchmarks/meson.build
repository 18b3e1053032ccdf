blank_window = executable('blank-window', 'blank-window.c', dependencies: gtk_dep)

foreach topic : ['startup', 'frames', 'pages', 'slow-disk']
  benchmark(
    'gui-' + topic,
    executable(
      'bench-' + topic,
      'bench-' + topic + '.c',
      'figures.c',
      c_args: '-DBLANK_WINDOW="@0@"'.format(blank_window.full_path()),
      dependencies: window_test_dep,
    ),
    suite: 'gui',
    depends: [gui_program, blank_window, catalogues, schemas, slow_disk],
    timeout: 300,
  )
endforeach
