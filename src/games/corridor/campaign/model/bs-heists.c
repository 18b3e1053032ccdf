#include "games/corridor/campaign/model/bs-heists.h"

#include "play/model/bs-new-match.h"

static const BsCodeLayout layout = { &bs_heist_activity, 'H', '1', { 5, 5 }, bs_code_check_level };
static const BsSeries heists = { &layout, "heists", (struct _BsDesign *[BS_N_HEISTS]){ NULL } };

BsCode
bs_heist_code (guint number)
{
  return bs_series_code (&heists, number);
}

BsPosition *
bs_heist_start (guint number)
{
  BsPosition *start = bs_series_read (&heists, number);

  bs_corridor_solve_level (start, NULL);
  return start;
}

BsCorridorBoard *
bs_heist_read_board (guint number)
{
  g_autoptr (BsPosition) start = bs_series_read (&heists, number);

  return bs_corridor_board_ref ((BsCorridorBoard *) bs_corridor_get_board (BS_CORRIDOR (start)));
}

guint
bs_heist_get_chapter (guint number)
{
  return (number - 1) / BS_HEISTS_PER_CHAPTER;
}

guint
bs_heist_after (guint number)
{
  /* Charges come third, since they are what makes the bits matter. Patrols are met in 4, and
   * waiting in 5, before any room needs them. */
  static const guint start[] = { 0, 1, 2, 7, 8, 3, 4, 9, 5, 10, 6, 11 };

  for (gsize place = 0; place + 1 < G_N_ELEMENTS (start); place++)
    if (start[place] == number)
      return start[place + 1];
  return number < BS_N_HEISTS ? number + 1 : 0;
}

guint
bs_heist_of_match (BsMatch *match)
{
  return bs_series_find (&heists, match);
}

static BsMatch *
new_match (const BsCode *code)
{
  return bs_match_new_coded (bs_heist_start (bs_code_get_level (code)), code);
}

const BsActivity bs_heist_activity = {
  .kind = "heist",
  .fields = { [BS_FIELD_LEVEL] = { "heist", 1, BS_N_HEISTS } },
  .scoring = BS_SCORED_BY_STARS,
  .layouts = (const BsCodeLayout *const[]){ &layout, NULL },
  .new_match = new_match,
  .level_member = "heist",
  .n_levels = BS_N_HEISTS,
  .get_level_code = bs_heist_code,
};
