questions_sources += files('bs-floating-point.c')
