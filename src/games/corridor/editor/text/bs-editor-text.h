/* The level editor in words. */
#pragma once

#include "games/corridor/editor/model/bs-draft-check.h"
#include "quiz/text/bs-question-text.h"

/* These two are for the ear: "Pad OR 0 0 1 1" */
char *bs_brush_name (const BsKit *kit, BsBrush brush);
/* "Wall, row 3, column 5." */
char *bs_draft_cell_text (const BsDraft *draft, BsCell cell);
/* Why nothing was painted, or NULL. */
const char *bs_paint_result_text (BsPaintResult result);
/* Par, or the reason why there is none. */
char *bs_draft_check_text (const BsDraftCheck *check);
/* "Right 5, Wait, Up 2", with the steps in decimal. A long way is cut short. */
char *bs_way_text (const GArray *way);
/* "Binary to decimal, up to 20" */
char *bs_lock_description (const BsLock *lock, BsMedium medium);
