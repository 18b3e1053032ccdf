sources += files(
  'cli/bs-tower-cli.c',
  'cli/bs-tower-prompt.c',
  'model/bs-floor-ahead.c',
  'model/bs-kept-run.c',
  'model/bs-tower-activity.c',
  'model/bs-tower-file.c',
  'model/bs-tower.c',
  'rules/bs-floor-room.c',
  'rules/bs-floor.c',
  'rules/bs-gem-survey.c',
  'rules/bs-run.c',
  'text/bs-tower-text.c',
)
ui_sources += files(
  'ui/bs-floor-page.c',
  'ui/bs-tower-feature.c',
  'ui/bs-tower-page.c',
)
ui_templates += [
  'games/corridor/tower/ui/bs-tower-page.ui',
  'games/corridor/tower/ui/tower.css',
]
