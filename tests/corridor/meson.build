corridor_fixture = static_library(
  'corridor-fixture',
  'brute-force.c',
  'corridor-fixture.c',
  dependencies: corridor_dep,
)
corridor_test_dep = declare_dependency(link_with: corridor_fixture, dependencies: corridor_dep)

foreach topic : ['rules', 'setup', 'solver', 'generator', 'missions']
  name = 'corridor-' + topic
  test(
    name,
    executable('test-' + name, 'test-' + topic + '.c', dependencies: corridor_test_dep),
    suite: 'corridor',
    kwargs: test_options,
  )
endforeach

benchmark(
  'corridor-growth',
  executable('bench-corridor-growth', 'bench-growth.c', dependencies: corridor_test_dep),
  suite: 'corridor',
  timeout: 300,
  verbose: true,
)

benchmark(
  'corridor-heists',
  executable('bench-corridor-heists', 'bench-heists.c', dependencies: corridor_dep),
  suite: 'corridor',
  timeout: 600,
  verbose: true,
)
