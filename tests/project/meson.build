sanitizers = get_option('b_sanitize')
canary_args = [
  '-DHAS_ASAN=@0@'.format(sanitizers.contains('address').to_int()),
  '-DHAS_UBSAN=@0@'.format(sanitizers.contains('undefined').to_int()),
]
test(
  'sanitizers',
  executable('test-sanitizers', 'test-sanitizers.c', c_args: canary_args, dependencies: gio_dep),
  suite: 'project',
  kwargs: test_options,
)

# The rest look at the checkout and its files, where the sanitizers have nothing to find.
if sanitizers.contains('address')
  subdir_done()
endif

checkout_lib = static_library('checkout', 'checkout.c', dependencies: gio_dep)
desktop_files = [menu_entry, metainfo, mime_type]
needs = {
  'desktop': desktop_files,
  'install': [desktop_files, catalogues, cli_program, gui_program],
  'layers': [],
  'scripts': [],
  'translations': [],
}
foreach name, built : needs
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', link_with: checkout_lib, dependencies: gio_dep),
    suite: 'project',
    depends: built,
    kwargs: test_options,
  )
endforeach
