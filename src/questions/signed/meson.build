questions_sources += files('bs-signed.c')
