subdir('questions')

text_lib = static_library(
  'bs-text',
  'archers/bs-archers-text.c',
  'corridor/bs-corridor-text.c',
  'bs-error-text.c',
  'bs-language.c',
  'bs-match-text.c',
  'corridor/bs-mission-text.c',
  'bs-number-text.c',
  'bs-results-csv.c',
  'bs-speech.c',
  'bs-warning-text.c',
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
