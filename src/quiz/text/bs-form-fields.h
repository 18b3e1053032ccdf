/* The fields of a question's form, as each topic's wording lists them. */
#pragma once

#include "quiz/rules/bs-question.h"

#define BS_MAX_FORM_FIELDS 6

typedef struct
{
  const char *word; /* as a question's line has it */
  const char *name; /* English, marked with N_() */
} BsFormOption;

/* A choice if it has options, and else free text. */
typedef struct
{
  const char *label;
  const char *example;         /* the text, or the option's word, that it starts with */
  const BsFormOption *options; /* up to one with no word */
  gboolean is_optional;        /* the text may be left empty */
  gboolean has_point;          /* the text is a fraction, shown with the decimal sign in use */
  gboolean is_list;            /* the text is several words; only the last field may be */
} BsFormField;

typedef struct
{
  const char *title;
  const char *words[2];                       /* that its questions start with; not to be shown */
  BsFormField fields[BS_MAX_FORM_FIELDS + 1]; /* up to the first with no label */
  guint n_fields;
} BsQuestionForm;
