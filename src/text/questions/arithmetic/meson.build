wording_sources += files('bs-arithmetic-text.c')
