sources += files(
  'bs-blackboard.c',
  'bs-digit-blocks.c',
  'bs-drawing.c',
  'bs-equation-blocks.c',
  'bs-indices.c',
  'bs-paper.c',
  'bs-tree-block.c',
)
