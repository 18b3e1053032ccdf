game_lib = static_library(
  'bs-game',
  'bs-position.c',
  'bs-members.c',
  'bs-notation.c',
  'bs-rows.c',
  'bs-unknown-members.c',
  'bs-warning.c',
  include_directories: src_include,
  dependencies: questions_dep,
)
game_dep = declare_dependency(
  link_with: game_lib,
  include_directories: src_include,
  dependencies: questions_dep,
)

subdir('corridor')
subdir('archers')
