questions_sources += files('bs-ieee.c')
