questions_sources += files(
  'bs-conversion-slips.c',
  'bs-conversion-steps.c',
  'bs-conversion-v1.c',
  'bs-conversion.c',
  'bs-conversion-kind.c',
)
