toys += 'tree'
sources += files(
  'bs-compression-blanks.c',
  'bs-compression-text.c',
  'bs-compression.c',
  'bs-huffman.c',
  'bs-runs.c',
  'bs-tree-toy.c',
)
ui_sources += files('ui/bs-tree-look.c')
ui_templates += 'topics/compression/ui/tree.css'
