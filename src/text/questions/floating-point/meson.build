wording_sources += files('bs-floating-point-text.c')
