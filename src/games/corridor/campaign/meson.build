sources += files(
  'model/bs-corridor-summary.c',
  'model/bs-drills.c',
  'model/bs-heists.c',
  'model/bs-series.c',
  'text/bs-drill-text.c',
  'text/bs-heist-text.c',
)
ui_sources += files(
  'ui/bs-drills-page.c',
  'ui/bs-heist-building.c',
  'ui/bs-heist-window.c',
  'ui/bs-heists-feature.c',
  'ui/bs-star-record.c',
)
sources += gnome.compile_resources(
  'bs-levels-resource',
  'model/levels.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'bs_levels',
)
