questions_sources += files('bs-fixed-point.c')
