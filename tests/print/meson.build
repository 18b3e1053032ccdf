font_leaks = files('font-leaks.c')

foreach name : ['blackboard', 'worksheet']
  program = executable('test-' + name, 'test-' + name + '.c', font_leaks, dependencies: print_dep)
  test(name, program, suite: 'print', depends: catalogues, kwargs: test_options)
endforeach

benchmark(
  'sets',
  executable('bench-sets', 'bench-sets.c', dependencies: print_dep),
  suite: 'print',
  timeout: 120,
)
