questions_sources += files('bs-arithmetic.c')
