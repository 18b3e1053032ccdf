foreach name : ['error-text', 'language', 'match-text', 'number-text', 'questions', 'results-csv', 'speech']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: model_test_dep)
  test(name, program, suite: 'text', depends: catalogues, kwargs: test_options)
endforeach
