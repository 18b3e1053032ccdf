foreach name : ['language', 'number-text']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: text_dep)
  test(name, program, suite: 'text', depends: catalogues, kwargs: test_options)
endforeach
