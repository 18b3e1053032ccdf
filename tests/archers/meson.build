archers_fixtures = static_library(
  'archers-fixtures',
  'exhaustive-search.c',
  'match-text.c',
  'sample-rounds.c',
  dependencies: archers_dep,
)

foreach name : ['rules', 'setup', 'generator', 'classic', 'brambles', 'puzzles']
  test(
    'archers-' + name,
    executable(
      'test-archers-' + name,
      'test-' + name + '.c',
      link_with: archers_fixtures,
      dependencies: archers_dep,
    ),
    suite: 'archers',
    kwargs: test_options,
  )
endforeach

benchmark(
  'archers-tournament',
  executable(
    'archers-tournament',
    'tournament.c',
    'players.c',
    link_with: archers_fixtures,
    dependencies: archers_dep,
  ),
  suite: 'archers',
  timeout: 900,
)

benchmark(
  'archers-puzzles',
  executable('archers-puzzles', 'bench-puzzles.c', dependencies: archers_dep),
  suite: 'archers',
  timeout: 900,
)
