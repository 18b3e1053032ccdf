text_lib = static_library(
  'bs-text',
  'bs-language.c',
  'bs-mistake-text.c',
  'bs-number-text.c',
  'bs-working-text.c',
  include_directories: src_include,
  dependencies: game_dep,
)
text_dep = declare_dependency(
  link_with: text_lib,
  include_directories: src_include,
  dependencies: game_dep,
)
