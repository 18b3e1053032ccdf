corridor_lib = static_library(
  'bs-corridor',
  'bs-corridor.c',
  'bs-corridor-board.c',
  'bs-corridor-generator.c',
  'bs-corridor-level.c',
  'bs-corridor-lock.c',
  'bs-corridor-miss.c',
  'bs-corridor-rules.c',
  'bs-corridor-setup.c',
  'bs-corridor-solver.c',
  'bs-tile.c',
  c_pch: '../../core/pch/glib-pch.h',
  include_directories: src_include,
  dependencies: game_dep,
)
corridor_dep = declare_dependency(
  link_with: corridor_lib,
  include_directories: src_include,
  dependencies: game_dep,
)
