wording_sources += files('bs-networks-text.c')
