sources += files(
  'bs-stick-toy.c',
  'bs-units-blanks.c',
  'bs-units-draw.c',
  'bs-units-text.c',
  'bs-units.c',
)
toys += 'stick'
ui_sources += files('ui/bs-stick-look.c')
ui_templates += 'topics/units/ui/stick.css'
