test(
  'fuzz-corpus',
  executable('test-fuzz-corpus', 'test-corpus.c', 'fuzz-input.c', dependencies: cli_dep),
  suite: 'fuzz',
  kwargs: test_options,
)

# scripts/fuzz configures such a build.
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable(
    'fuzzer',
    'fuzzer.c',
    'fuzz-input.c',
    link_args: '-fsanitize=fuzzer',
    dependencies: cli_dep,
  )
endif
