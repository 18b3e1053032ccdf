sources += files(
  'cli/bs-command-tutor.c',
  'print/bs-copybook.c',
  'print/bs-table-layout.c',
  'rules/bs-blanks.c',
  'rules/bs-tutor.c',
  'text/bs-advice.c',
  'text/bs-chain-blanks.c',
  'text/bs-column-blanks.c',
  'text/bs-entries.c',
  'text/bs-group-blanks.c',
  'text/bs-line-blanks.c',
  'text/bs-place-blanks.c',
  'text/bs-point-blanks.c',
  'text/bs-question-blanks.c',
  'text/bs-roles.c',
  'text/bs-topic-blanks.c',
)
ui_sources += files(
  'ui/bs-advice-card.c',
  'ui/bs-copybook-view.c',
  'ui/bs-keypad.c',
  'ui/bs-tutor-page.c',
  'ui/bs-tutor-view.c',
)
ui_templates += [
  'tutor/ui/bs-tutor-view.ui',
  'tutor/ui/tutor.css',
]
