archers_lib = static_library(
  'bs-archers',
  'bs-approach.c',
  'bs-archers.c',
  'bs-archers-generator.c',
  'bs-archers-setup.c',
  'bs-brambles-search.c',
  'bs-cell-set.c',
  'bs-classic-tactics.c',
  'bs-forest.c',
  'bs-machine.c',
  'bs-mirror.c',
  'bs-round.c',
  'bs-territory.c',
  c_pch: '../../core/pch/glib-pch.h',
  include_directories: src_include,
  dependencies: game_dep,
)
archers_dep = declare_dependency(
  link_with: archers_lib,
  include_directories: src_include,
  dependencies: game_dep,
)
