subdir('questions')

text_lib = static_library(
  'bs-text',
  'bs-error-text.c',
  'bs-game-text.c',
  'bs-game-texts.c',
  'bs-language.c',
  'bs-match-text.c',
  'bs-number-text.c',
  'bs-options.c',
  'bs-results-csv.c',
  'bs-speech.c',
  'bs-warning-text.c',
  'archers/bs-advice-text.c',
  'archers/bs-archers-text.c',
  'archers/bs-archers-wording.c',
  'corridor/bs-corridor-speech.c',
  'corridor/bs-corridor-text.c',
  'corridor/bs-corridor-wording.c',
  'corridor/bs-heist-text.c',
  'corridor/bs-kit-text.c',
  'corridor/bs-mission-text.c',
  'classroom/bs-assignment-text.c',
  wording_sources,
  c_pch: '../core/pch/glib-pch.h',
  include_directories: src_include,
  dependencies: model_dep,
)
text_dep = declare_dependency(
  link_with: text_lib,
  include_directories: src_include,
  dependencies: model_dep,
)
