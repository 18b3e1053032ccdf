core_lib = static_library(
  'bs-core',
  'bs-cell.c',
  'bs-environment.c',
  'bs-error.c',
  'bs-folders.c',
  'bs-json-read.c',
  'bs-json-syntax.c',
  'bs-json-text.c',
  'bs-random.c',
  include_directories: src_include,
  dependencies: [gio_dep, json_dep],
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: [gio_dep, json_dep],
)
