activities += ['duel', 'puzzle']
board_games += 'archers'
game_features += 'archers'

sources += files(
  'cli/bs-archers-cli.c',
  'model/bs-archers-activities.c',
  'model/bs-archers-game.c',
  'rules/bs-approach.c',
  'rules/bs-archers-generator.c',
  'rules/bs-archers-setup.c',
  'rules/bs-archers.c',
  'rules/bs-brambles-search.c',
  'rules/bs-cell-set.c',
  'rules/bs-duel-action.c',
  'rules/bs-forest.c',
  'rules/bs-machine.c',
  'rules/bs-mirror.c',
  'rules/bs-puzzle.c',
  'rules/bs-review.c',
  'rules/bs-round.c',
  'text/bs-advice-text.c',
  'text/bs-archers-text.c',
  'text/bs-archers-wording.c',
)
ui_sources += files(
  'ui/bs-archers-feature.c',
  'ui/bs-archers-page.c',
  'ui/bs-archers-setup-page.c',
  'ui/bs-duel-panel.c',
  'ui/bs-forest-scene.c',
  'ui/bs-puzzles-page.c',
  'ui/bs-review-bar.c',
)
ui_templates += [
  'games/archers/ui/archers.css',
  'games/archers/ui/bs-archers-setup-page.ui',
  'games/archers/ui/bs-duel-panel.ui',
]
