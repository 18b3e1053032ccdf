foreach name : ['cell', 'error', 'json-read', 'json-syntax', 'json-text', 'random']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: core_dep),
    suite: 'core',
    kwargs: test_options,
  )
endforeach
