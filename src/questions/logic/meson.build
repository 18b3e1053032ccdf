questions_sources += files('bs-logic.c')
