sources += files(
  'model/bs-draft-check.c',
  'model/bs-draft.c',
  'model/bs-editor.c',
  'model/bs-kept-drafts.c',
  'text/bs-editor-text.c',
)
ui_sources += files(
  'ui/bs-brush-picture.c',
  'ui/bs-draft-scene.c',
  'ui/bs-editor-canvas.c',
  'ui/bs-editor-feature.c',
  'ui/bs-editor-kept.c',
  'ui/bs-editor-locks.c',
  'ui/bs-editor-page.c',
  'ui/bs-editor-palette.c',
  'ui/bs-editor-settings.c',
  'ui/bs-lock-dialog.c',
)
ui_templates += [
  'games/corridor/editor/ui/bs-editor-page.ui',
  'games/corridor/editor/ui/bs-lock-dialog.ui',
  'games/corridor/editor/ui/editor.css',
]
