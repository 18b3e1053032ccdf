wording_sources += files('bs-capacity-text.c')
