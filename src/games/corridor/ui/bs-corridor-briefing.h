/* A corridor's briefing, and the look of its room. */
#pragma once

#include "games/corridor/ui/bs-room-look.h"
#include "play/model/bs-match.h"
#include "text/bs-number-text.h"

#include <gtk/gtk.h>

/* The briefing of a heist or a drill, or else the basics for a player who has not yet won. It may
 * be NULL. */
char *bs_corridor_briefing_text (BsMatch *match, GSettings *settings, BsMedium medium);

BsRoomLook bs_drill_chapter_look (guint chapter);
/* A heist or a drill has its chapter's look. */
BsRoomLook bs_corridor_choose_look (BsMatch *match);
