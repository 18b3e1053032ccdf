print_lib = static_library(
  'bs-print',
  'bs-blackboard.c',
  'bs-indices.c',
  'bs-paper.c',
  'bs-drawing.c',
  'bs-worksheet.c',
  'classroom/bs-class-chart.c',
  'classroom/bs-class-report.c',
  include_directories: src_include,
  dependencies: [text_dep, pangocairo_dep, math_dep],
)
print_dep = declare_dependency(
  link_with: print_lib,
  include_directories: src_include,
  dependencies: [text_dep, pangocairo_dep, math_dep],
)
