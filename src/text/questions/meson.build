wording_sources = files(
  'bs-comparison.c',
  'bs-figures.c',
  'bs-gift.c',
  'bs-practice-text.c',
  'bs-question-error.c',
  'bs-question-form.c',
  'bs-question-text.c',
  'bs-working-parts.c',
)
foreach topic : topics
  subdir(topic)
endforeach
