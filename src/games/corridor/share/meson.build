sources += files(
  'cli/bs-command-share.c',
  'model/bs-challenge-format.c',
  'model/bs-challenge.c',
  'text/bs-share-text.c',
)
ui_sources += files(
  'ui/bs-share-feature.c',
)
