sources += files(
  'cli/bs-daily-option.c',
  'model/bs-daily.c',
  'rules/bs-heist-generator.c',
  'rules/bs-heist-placing.c',
  'rules/bs-heist-rooms.c',
  'text/bs-daily-text.c',
)
ui_sources += files(
  'ui/bs-daily-feature.c',
  'ui/bs-daily-page.c',
)
ui_templates += [
  'games/corridor/daily/ui/bs-daily-page.ui',
  'games/corridor/daily/ui/daily.css',
]
