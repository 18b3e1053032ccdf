questions_sources += files('bs-bcd.c')
