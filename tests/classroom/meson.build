helpers += files('browser.c', 'class-fixture.c')
tests += files(
  'test-class.c',
  'test-coursework.c',
  'test-exports.c',
  'test-markbook.c',
  'test-marks.c',
  'test-profiles.c',
  'test-sitting.c',
)
window_tests += files('test-pupil.c', 'test-teacher.c')
benchmarks += files('bench-class.c')
browser_tests += files('test-web-page.c')
