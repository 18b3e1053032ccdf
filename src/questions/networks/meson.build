questions_sources += files('bs-networks.c')
