# The registry of topics, in teaching order. Each is a folder here that defines bs_NAME_kind, and
# one in text/questions that defines bs_NAME_wording.
topics = [
  'conversion',
  'signed',
  'arithmetic',
  'shifts',
  'logic',
  'capacity',
  'fixed-point',
  'floating-point',
  'ieee',
  'bcd',
  'colours',
  'networks',
]

questions_sources = files(
  'bs-answer-format.c',
  'bs-answer.c',
  'bs-exact.c',
  'bs-operands.c',
  'bs-question-set.c',
  'bs-question.c',
  'bs-recommend.c',
  'bs-working.c',
)
applications = []
foreach topic : topics
  subdir(topic)
  applications += 'apply (@0@)'.format(topic.underscorify())
endforeach
configure_file(
  output: 'bs-topics.h',
  configuration: {'BS_FOR_EACH_TOPIC(apply)': ' '.join(applications)},
)

questions_lib = static_library(
  'bs-questions',
  questions_sources,
  c_pch: '../core/pch/glib-pch.h',
  include_directories: src_include,
  dependencies: numbers_dep,
)
questions_dep = declare_dependency(
  link_with: questions_lib,
  include_directories: src_include,
  dependencies: numbers_dep,
)
