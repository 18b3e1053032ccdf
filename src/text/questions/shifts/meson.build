wording_sources += files('bs-shifts-text.c')
