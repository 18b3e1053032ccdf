wording_sources += files('bs-signed-text.c')
