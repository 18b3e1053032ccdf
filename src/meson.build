config = configuration_data()
config.set_quoted('BS_APP_ID', app_id)
config.set_quoted('BS_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
bindir = get_option('prefix') / get_option('bindir')
config.set_quoted('BS_BINDIR', bindir)
foreach folder : ['datadir', 'localedir']
  way = run_command(
    'realpath', '--canonicalize-missing', '--no-symlinks', '--relative-to', bindir,
    get_option('prefix') / get_option(folder),
    check: true,
  )
  config.set_quoted('BS_BINDIR_TO_' + folder.to_upper(), way.stdout().strip())
endforeach
# The home page's artwork is rendered at this size when the program is built.
ready_art_size = 56
config.set('BS_READY_ART_SIZE', ready_art_size)
# Spanish and English have fixed numbers in BsLanguage. The rest follow in the order of LINGUAS.
languages = ['es', 'en']
foreach code : import('fs').read(meson.project_source_root() / 'po' / 'LINGUAS').split()
  if code not in languages
    languages += code
  endif
endforeach
config.set('BS_LANGUAGE_CODES', '"' + '", "'.join(languages) + '"')
configure_file(output: 'bs-config.h', configuration: config)

src_include = include_directories('.')

# Each layer is a library that sees only the dependencies of the layers before it.
subdir('core')
subdir('numbers')
subdir('questions')
subdir('games')
subdir('model')
subdir('text')
subdir('print')
subdir('cli')
subdir('gui')
