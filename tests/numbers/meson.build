program = executable('test-number', 'test-number.c', dependencies: numbers_dep)
test('number', program, suite: 'numbers', kwargs: test_options)
