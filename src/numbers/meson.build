numbers_lib = static_library(
  'bs-numbers',
  'bs-base.c',
  'bs-number.c',
  include_directories: src_include,
  dependencies: core_dep,
)
numbers_dep = declare_dependency(
  link_with: numbers_lib,
  include_directories: src_include,
  dependencies: core_dep,
)
