numbers_lib = static_library(
  'bs-numbers',
  'bs-base.c',
  'bs-mistake.c',
  'bs-number.c',
  'bs-question-set.c',
  'bs-question.c',
  'bs-recommend.c',
  'bs-working.c',
  include_directories: src_include,
  dependencies: core_dep,
)
numbers_dep = declare_dependency(
  link_with: numbers_lib,
  include_directories: src_include,
  dependencies: core_dep,
)
