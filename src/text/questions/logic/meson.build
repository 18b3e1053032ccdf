wording_sources += files('bs-logic-text.c')
