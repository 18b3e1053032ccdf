questions_sources += files('bs-shifts.c')
