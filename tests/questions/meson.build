foreach name : ['conversion-slips', 'conversion-steps', 'question-set', 'recommend']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: questions_dep)
  test(name, program, suite: 'questions', kwargs: test_options)
endforeach
