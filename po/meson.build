# Spelled out, because meson's glib preset would hand every nearby comment to translators.
xgettext_args = [
  '--from-code=UTF-8',
  '--add-comments=Translators:',
  # Without line numbers, moving code does not touch the catalogues.
  '--add-location=file',
  '--keyword=_',
  '--keyword=N_',
  '--keyword=C_:1c,2',
  '--keyword=NC_:1c,2',
  '--keyword=g_dngettext:2,3',
  '--flag=_:1:pass-c-format',
  '--flag=N_:1:pass-c-format',
  '--flag=C_:2:pass-c-format',
  '--flag=NC_:2:pass-c-format',
  '--flag=g_strdup_printf:1:c-format',
  '--flag=g_string_append_printf:2:c-format',
]
# These two are no languages. es@point has the messages of es that differ where fractions take a
# point, and en@denary the English ones that differ where base ten is called denary.
languages = import('fs').read('LINGUAS').split() + ['es@point', 'en@denary']
catalogues = i18n.gettext(meson.project_name(), args: xgettext_args, data_dirs: '.', languages: languages)[0]

# A minimal locale named after each language; see src/platform/bs-language.c. Each is a copy of the
# messages category of C.UTF-8.
custom_target(
  input: '/usr/lib/locale/C.utf8/LC_MESSAGES/SYS_LC_MESSAGES',
  output: 'locales',
  command: [
    'sh', '-ec', 'from=$1; shift; for code; do install -Dm644 "$from" "$0/$code/LC_MESSAGES"; done',
    '@OUTPUT@', '@INPUT@', 'en', import('fs').read('LINGUAS').split(),
  ],
  install: true,
  install_dir: get_option('datadir') / meson.project_name(),
)
