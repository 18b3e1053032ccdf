datadir = get_option('datadir')

subdir('icons')

install_man('man/binary-snake.6', 'man/binary-snake-cli.6')

# The programs read this compiled copy until they are installed.
schema = files(app_id + '.gschema.xml')
schema_compiler = find_program('glib-compile-schemas')
schemas = custom_target(
  output: 'gschemas.compiled',
  command: [schema_compiler, '--strict', '--targetdir', '@OUTDIR@', meson.current_source_dir()],
  depend_files: schema,
  build_by_default: true,
)
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')

# Not i18n.merge_file, which does not run again when only a translation changes.
msgfmt = find_program('msgfmt')
merge = ['-d', meson.project_source_root() / 'po', '--template', '@INPUT@', '-o', '@OUTPUT@']

# AppStream takes screenshots only from the web.
pictures = get_option('pictures_url')
untranslated_metainfo = custom_target(
  input: app_id + '.metainfo.xml.in',
  output: 'untranslated.metainfo.xml',
  command: [
    find_program('sed'),
    pictures == '' ? '/<screenshots>/,/<[/]screenshots>/d' : 's|@PICTURES@|' + pictures + '|',
  ],
  feed: true,
  capture: true,
)
metainfo = custom_target(
  input: untranslated_metainfo,
  output: app_id + '.metainfo.xml',
  command: [msgfmt, '--xml', merge],
  depends: catalogues,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_type = custom_target(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  command: [msgfmt, '--xml', merge],
  depends: catalogues,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

untranslated_entry = custom_target(
  input: meson.project_source_root() / app_id + '.desktop',
  output: 'untranslated.desktop',
  command: [
    find_program('../scripts/point-menu-entry'),
    get_option('prefix') / get_option('bindir') / 'binary-snake',
  ],
  feed: true,
  capture: true,
)
menu_entry = custom_target(
  input: untranslated_entry,
  output: app_id + '.desktop',
  command: [msgfmt, '--desktop', merge],
  depends: catalogues,
  install: true,
  install_dir: datadir / 'applications',
)

# Meson skips these under DESTDIR: the caches are shared, so a package must not carry its own.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
