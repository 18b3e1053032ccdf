#include "games/corridor/campaign/model/bs-drills.h"

#include "play/model/bs-new-match.h"

static const BsCodeLayout layout = { &bs_drill_activity, 'M', '1', { 5, 5 }, bs_code_check_level };
static const BsSeries drills = { &layout, "drills", (struct _BsDesign *[BS_N_DRILLS]){ NULL } };

BsCode
bs_drill_code (guint number)
{
  return bs_series_code (&drills, number);
}

guint
bs_drill_of_match (BsMatch *match)
{
  return bs_series_find (&drills, match);
}

static BsMatch *
new_match (const BsCode *code)
{
  return bs_match_new_coded (bs_series_read (&drills, bs_code_get_level (code)), code);
}

const BsActivity bs_drill_activity = {
  .kind = "mission",
  .fields = { [BS_FIELD_LEVEL] = { "mission", 1, BS_N_DRILLS } },
  .scoring = BS_SCORED_BY_STARS,
  .layouts = (const BsCodeLayout *const[]){ &layout, NULL },
  .new_match = new_match,
  .level_member = "drill",
  .n_levels = BS_N_DRILLS,
  .get_level_code = bs_drill_code,
};
