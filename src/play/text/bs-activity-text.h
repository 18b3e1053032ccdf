/* What is said of an activity. All text is returned translated. */
#pragma once

#include "play/model/bs-result.h"

/* Something that the assignment maker lists for a teacher to tick. */
typedef struct
{
  BsCode code;
  const char *heading; /* if a group starts here */
} BsItemOffer;

typedef struct
{
  /* What @code stands for, without making its board. */
  char *(*code_title) (const BsCode *code);
  /* How a finished @result ended: "2 stars won". */
  char *(*outcome_text) (const BsResult *result);
  /* Optional. The name of @result's row in a player's spreadsheet; without it there is no row. */
  char *(*result_title) (const BsResult *result);
  /* Optional. Appends BsItemOffers. */
  void (*add_offers) (GArray *offers);
  /* Optional, for a line on the Progress page: an untranslated name, and a player's record over all
   * their @results, which is NULL if they have not played it. */
  const char *record_name;
  char *(*record_text) (const GPtrArray *results);
} BsActivityText;

/* For a milestone, one with no members. */
const BsActivityText *bs_activity_text_of (const BsActivity *activity);
