foreach name : ['number', 'working', 'mistake', 'question-set', 'recommend']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: numbers_dep)
  test(name, program, suite: 'numbers', kwargs: test_options)
endforeach
