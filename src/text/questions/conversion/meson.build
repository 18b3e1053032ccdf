wording_sources += files('bs-conversion-text.c', 'bs-conversion-working.c')
