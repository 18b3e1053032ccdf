/* The terminal up close, as a padlock over the room: the stars in its shackle, and in its body the
 * question or the win. With the style class `arriving` around it, the stars land first. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"
#include "play/model/bs-match.h"
#include "ui/widgets/bs-number-field.h"

#include <gtk/gtk.h>

/* For a match that is at a lock, or won. The key follows @field, which is NULL after a win. @miss
 * is the wrong answer that has just been forgiven, if any. */
GtkWidget *bs_lock_screen_new (BsMatch *match, BsNumberField *field, const BsMiss *miss, BsAid aid);
/* Whether the padlock shows @question as bits over their place values. */
gboolean bs_lock_shows_tiles (BsQuestion question, BsAid aid);

/* Whether @question is small enough to leave room for the key. */
gboolean bs_lock_shows_key (BsQuestion question);
