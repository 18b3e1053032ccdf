questions_sources += files('bs-capacity.c')
