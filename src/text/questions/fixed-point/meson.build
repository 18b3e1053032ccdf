wording_sources += files('bs-fixed-point-text.c')
