toys += 'message'
sources += files(
  'bs-characters-answer.c',
  'bs-characters-blanks.c',
  'bs-characters-draw.c',
  'bs-characters-text.c',
  'bs-characters.c',
  'bs-message-toy.c',
  'bs-utf8.c',
)
ui_sources += files('ui/bs-message-look.c')
ui_templates += 'topics/text/ui/message.css'
