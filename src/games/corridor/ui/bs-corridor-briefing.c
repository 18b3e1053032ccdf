#include "games/corridor/ui/bs-corridor-briefing.h"

#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/campaign/text/bs-drill-text.h"
#include "games/corridor/campaign/text/bs-heist-text.h"

#include <glib/gi18n.h>

/* Explains the keycard or the charges, which a player may first meet in a generated or typed heist.
 * Returns NULL if it has neither. */
static const char *
explain_kit (BsMatch *match)
{
  const BsKit *kit = &bs_corridor_get_board (BS_CORRIDOR (bs_match_get_position (match)))->kit;

  if (kit->card_bits > 0)
    return _ ("Each pad that Snake crosses changes the keycard, and a door opens only for its own "
              "number. Click a pad, or reach it with Ctrl and the arrows, to see what it does.");
  if (kit->n_charges > 0)
    return _ ("Each switch that is on burns a yellow charge under it. Plan the whole way, and "
              "count exactly.");
  return NULL;
}

char *
bs_corridor_briefing_text (BsMatch *match, GSettings *settings, BsMedium medium)
{
  const guint heist = bs_heist_of_match (match);
  const guint drill = bs_drill_of_match (match);

  if (heist != 0)
    return bs_heist_briefing (heist, medium);
  if (drill != 0)
    return bs_drill_briefing (drill, medium);
  if (explain_kit (match) != NULL)
    return g_strdup (explain_kit (match));
  if (g_settings_get_boolean (settings, "corridor-explained"))
    return NULL;
  return g_strdup (_ ("Take Snake to the yellow terminal without touching a guard. The rulers "
                      "count steps in decimal, and you type them in the corridor’s base."));
}

BsRoomLook
bs_drill_chapter_look (guint chapter)
{
  static const BsRoomLook looks[] = { BS_LOOK_GYM, BS_LOOK_GALLERY, BS_LOOK_ARCHIVE,
                                      BS_LOOK_CONTROL_ROOM };

  return looks[chapter % G_N_ELEMENTS (looks)];
}

BsRoomLook
bs_corridor_choose_look (BsMatch *match)
{
  const BsCorridorBoard *board =
      bs_corridor_get_board (BS_CORRIDOR (bs_match_get_position (match)));
  const guint heist = bs_heist_of_match (match);

  if (heist != 0)
    return bs_heist_get_chapter (heist);
  if (bs_drill_of_match (match) != 0)
    return bs_drill_chapter_look ((bs_drill_of_match (match) - 1) / BS_DRILLS_PER_CHAPTER);
  if (!board->is_heist)
    return BS_LOOK_OFFICE;
  /* The look of a generated heist follows its code. A level from the editor keeps the editor's
   * look. */
  return bs_match_get_notes (match)->code != NULL
             ? bs_room_look_of_floor (g_str_hash (bs_match_get_notes (match)->code))
             : BS_LOOK_SERVERS;
}
