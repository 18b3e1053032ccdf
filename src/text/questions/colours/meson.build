wording_sources += files('bs-colours-text.c')
