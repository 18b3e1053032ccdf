wording_sources += files('bs-bcd-text.c')
