questions_sources += files('bs-colours.c')
