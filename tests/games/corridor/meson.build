helpers += files('brute-force.c', 'corridor-fixture.c', 'plain-heist.c', 'plain-measures.c', 'tower-players.c')
tests += files(
  'test-daily.c',
  'test-draft.c',
  'test-drill-matches.c',
  'test-drills.c',
  'test-generator.c',
  'test-heist-ways.c',
  'test-heists.c',
  'test-rules.c',
  'test-setup.c',
  'test-share.c',
  'test-solver.c',
  'test-tools.c',
  'test-tower.c',
)
window_tests += files('test-editor.c', 'test-heists-window.c', 'test-locks-window.c', 'test-tower-window.c')
benchmarks += files('bench-growth.c', 'bench-heists.c', 'bench-tower.c')
