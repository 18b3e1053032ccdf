model_fixture = static_library('model-fixture', 'model-fixture.c', dependencies: model_dep)
model_test_dep = declare_dependency(
  link_with: model_fixture,
  include_directories: include_directories('.'),
  dependencies: text_dep,
)

foreach topic : [
  'autosave',
  'code',
  'contract',
  'disk',
  'file-forms',
  'file-members',
  'file-refusals',
  'fixtures',
  'library',
  'match',
  'missions',
  'practice',
  'processes',
  'progress',
  'standing',
]
  name = 'model-' + topic
  test(
    name,
    executable('test-' + name, 'test-' + topic + '.c', dependencies: model_test_dep),
    suite: 'model',
    depends: catalogues,
    kwargs: test_options,
  )
endforeach

benchmark(
  'model-growth',
  executable('bench-model-growth', 'bench-growth.c', dependencies: model_test_dep),
  suite: 'model',
  timeout: 300,
  verbose: true,
)
