toys += ['wire', 'barcode']
sources += files(
  'bs-barcode-toy.c',
  'bs-check-codes.c',
  'bs-checks-answer.c',
  'bs-checks-blanks.c',
  'bs-checks-text.c',
  'bs-checks.c',
  'bs-wire-toy.c',
)
ui_sources += files('ui/bs-barcode-look.c', 'ui/bs-wire-look.c')
ui_templates += 'topics/checks/ui/checks.css'
