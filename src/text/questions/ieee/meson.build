wording_sources += files('bs-ieee-text.c')
