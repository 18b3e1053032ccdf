#include "games/corridor/campaign/ui/bs-star-record.h"

#include "play/text/bs-game-text.h"
#include "ui/widgets/bs-cards.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-sprite.h"

void
bs_add_star_record (GtkWidget *column, guint stars, guint n_levels, const char *won)
{
  g_autofree char *earned = bs_stars_text (stars, n_levels * BS_MAX_STARS);
  g_autofree char *name = g_strdup_printf ("%s. %s", won, earned);
  GtkWidget *card = bs_styled (bs_add_readable_row (column, name), "card roomy");

  bs_add (card, bs_sprite_new (BS_ART_STAR, 40));

  GtkWidget *words = bs_add (card, bs_column_new (0));

  bs_add (words, bs_label_new (won, "heading-2"));
  bs_add (words, bs_label_new (earned, "small dim"));
}
