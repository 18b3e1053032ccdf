helpers += files('ask.c')
tests += files(
  'test-answers.c',
  'test-codes.c',
  'test-numbers.c',
  'test-question-set.c',
  'test-recommend.c',
  'test-slips.c',
  'test-wording.c',
)
benchmarks += files('bench-draw.c')
