activities += 'set'

sources += files(
  'cli/bs-command-convert.c',
  'cli/bs-command-sets.c',
  'model/bs-overview.c',
  'model/bs-practice.c',
  'model/bs-set-activity.c',
  'print/bs-sheet-answers.c',
  'print/bs-sheet-questions.c',
  'print/bs-sheet.c',
  'print/bs-worksheet.c',
  'text/bs-gift.c',
  'text/bs-results-csv.c',
  'text/bs-set-activity-text.c',
)
ui_sources += files(
  'ui/bs-explain-page.c',
  'ui/bs-next-steps.c',
  'ui/bs-practice-feature.c',
  'ui/bs-practice-page.c',
  'ui/bs-practice-setup-page.c',
  'ui/bs-progress-page.c',
  'ui/bs-sets-feature.c',
  'ui/bs-skill-map.c',
  'ui/bs-skill-page.c',
  'ui/bs-syllabus.c',
)
ui_templates += [
  'practice/ui/bs-explain-page.ui',
  'practice/ui/bs-practice-setup-page.ui',
  'practice/ui/bs-progress-page.ui',
  'practice/ui/bs-skill-page.ui',
  'practice/ui/learn.css',
]
