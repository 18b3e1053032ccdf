/* What is said of the corridor's activities. */
#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/campaign/text/bs-drill-text.h"
#include "games/corridor/campaign/text/bs-heist-text.h"
#include "games/corridor/daily/text/bs-daily-text.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "games/corridor/share/text/bs-share-text.h"
#include "play/text/bs-activity-text.h"

#include <glib/gi18n.h>

static char *
outcome_text (const BsResult *result)
{
  if (result->score == 0)
    return g_strdup (C_ ("item", "Not won"));
  return g_strdup_printf (ngettext ("%u star won", "%u stars won", result->score), result->score);
}

static char *
corridor_code_title (const BsCode *code)
{
  g_autofree char *text = bs_code_write (*code);
  BsHeistOptions options;

  if (code->layout == &bs_challenge_layout)
    return bs_challenge_title (code);
  return bs_code_get_generated_heist (code, &options)
             ? bs_generated_heist_title (&options)
             : g_strjoin (" · ", _ ("Corridor"), text, NULL);
}

const BsActivityText bs_corridor_activity_text = { corridor_code_title, outcome_text };

static char *
heist_code_title (const BsCode *code)
{
  return bs_heist_title (bs_code_get_level (code));
}

static char *
heist_result_title (const BsResult *result)
{
  return bs_heist_title (result->fields[BS_FIELD_LEVEL]);
}

/* The heading of each chapter says what it teaches. */
static void
offer_heists (GArray *offers)
{
  for (guint i = 0; i < BS_N_HEISTS; i++)
    {
      const BsItemOffer offer = { bs_heist_code (i + 1),
                                  i % BS_HEISTS_PER_CHAPTER == 0
                                      ? bs_heist_chapter_teaches (i / BS_HEISTS_PER_CHAPTER)
                                      : NULL };

      g_array_append_val (offers, offer);
    }
}

const BsActivityText bs_heist_activity_text = { heist_code_title, outcome_text, heist_result_title,
                                                offer_heists };

static char *
drill_code_title (const BsCode *code)
{
  return bs_drill_title (bs_code_get_level (code));
}

static char *
drill_result_title (const BsResult *result)
{
  return bs_drill_title (result->fields[BS_FIELD_LEVEL]);
}

static void
offer_drills (GArray *offers)
{
  for (guint number = 1; number <= BS_N_DRILLS; number++)
    {
      const BsItemOffer offer = { bs_drill_code (number), number == 1 ? _ ("Drills") : NULL };

      g_array_append_val (offers, offer);
    }
}

const BsActivityText bs_drill_activity_text = { drill_code_title, outcome_text, drill_result_title,
                                                offer_drills };
