/* The cards that features put on the home and Progress pages. */
#pragma once

#include "ui/widgets/bs-art.h"

/* The main offer on the home page. It owns its texts. The button is floating, with a one-word
 * label. */
typedef struct
{
  char *title;
  char *detail;
  GtkWidget *button;
} BsSuggestion;

void bs_suggestion_clear (BsSuggestion *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BsSuggestion, bs_suggestion_clear)

/* A button of the home page's menu, which activates the detailed @action. @title has a mnemonic,
 * and @detail is one short line. */
GtkWidget *bs_home_card_new (BsArt art, const char *title, const char *detail, const char *action);

/* Adds a row that a screen reader reads as @name, and returns it. */
GtkWidget *bs_add_readable_row (GtkWidget *box, const char *name);

/* A row with the label @title above the widget @detail, between @first and @last. Either of those
 * two may be NULL. It is a GtkGrid, which lays wrapped text out faster than a horizontal box. */
GtkWidget *bs_captioned_row_new (GtkWidget *first, GtkWidget *title, GtkWidget *detail,
                                 GtkWidget *last);
