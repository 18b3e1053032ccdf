activities += ['heist', 'drill', 'corridor', 'tower']
board_games += 'corridor'
# The home page shows their cards and buildings in this order.
game_features += ['heists', 'daily', 'corridor', 'editor', 'share', 'tower']

sources += files(
  'cli/bs-corridor-cli.c',
  'cli/bs-corridor-print.c',
  'cli/bs-corridor-prompt.c',
  'model/bs-corridor-activities.c',
  'model/bs-corridor-game.c',
  'model/bs-lock-retry.c',
  'model/bs-way-back.c',
  'rules/bs-board-setup.c',
  'rules/bs-corridor-action.c',
  'rules/bs-corridor-board.c',
  'rules/bs-corridor-generator.c',
  'rules/bs-corridor-level.c',
  'rules/bs-corridor-lock.c',
  'rules/bs-corridor-miss.c',
  'rules/bs-corridor-rules.c',
  'rules/bs-corridor-setup.c',
  'rules/bs-corridor-solver.c',
  'rules/bs-corridor.c',
  'rules/bs-hand.c',
  'rules/bs-heist-measures.c',
  'rules/bs-heist-plan.c',
  'rules/bs-heist-solver.c',
  'rules/bs-kit-setup.c',
  'rules/bs-kit.c',
  'rules/bs-setup-numbers.c',
  'rules/bs-tile.c',
  'rules/bs-watch-table.c',
  'rules/bs-watch.c',
  'text/bs-corridor-activity-text.c',
  'text/bs-corridor-speech.c',
  'text/bs-corridor-text.c',
  'text/bs-corridor-wording.c',
  'text/bs-event-text.c',
  'text/bs-hint-text.c',
  'text/bs-kit-text.c',
  'text/bs-tile-text.c',
)
ui_sources += files(
  'ui/bs-bit-tiles.c',
  'ui/bs-board-bar.c',
  'ui/bs-charge-flight.c',
  'ui/bs-corridor-briefing.c',
  'ui/bs-corridor-ending.c',
  'ui/bs-corridor-feature.c',
  'ui/bs-corridor-help.c',
  'ui/bs-corridor-page.c',
  'ui/bs-corridor-scene.c',
  'ui/bs-corridor-settings.c',
  'ui/bs-corridor-status.c',
  'ui/bs-corridor-tabs.c',
  'ui/bs-digit-keys.c',
  'ui/bs-free-play-page.c',
  'ui/bs-lock-panel.c',
  'ui/bs-lock-screen.c',
  'ui/bs-minimap.c',
  'ui/bs-move-chooser.c',
  'ui/bs-move-film.c',
  'ui/bs-move-panel.c',
  'ui/bs-room-art.c',
  'ui/bs-room-look.c',
  'ui/bs-room-painter.c',
  'ui/bs-room-thumbnail.c',
  'ui/bs-slip-line.c',
  'ui/bs-tool-belt.c',
)
ui_templates += [
  'games/corridor/ui/bs-free-play-page.ui',
  'games/corridor/ui/corridor.css',
]

foreach feature : ['campaign', 'daily', 'editor', 'share', 'tower']
  subdir(feature)
endforeach
