/* A corridor being played: the board, and under it the controls, a lock or the result. */
#pragma once

#include "games/corridor/ui/bs-room-look.h"
#include "play/ui/bs-match-page.h"

#define BS_TYPE_CORRIDOR_PAGE (bs_corridor_page_get_type ())
G_DECLARE_FINAL_TYPE (BsCorridorPage, bs_corridor_page, BS, CORRIDOR_PAGE, BsMatchPage)

BsPage *bs_corridor_page_new (BsMatch *match, GSettings *settings);
/* For trying the editor's draft. A win leads back to the editor. */
BsPage *bs_corridor_page_new_trial (BsMatch *match, GSettings *settings);

/* Another game that shows its rooms on this page, as the Tower does. It replaces the lock, the
 * stars and the result. The texts are copied. */
typedef struct
{
  BsRoomLook look;
  const char *title;
  const char *subtitle;
  const char *briefing; /* or NULL */
  GtkWidget *score;     /* in the place of the stars */
  /* Called at every position. The panel that it returns replaces the controls after the move's
   * animation, and NULL keeps them. @next_step receives the button that Enter presses. */
  GtkWidget *(*make_panel) (BsMatch *match, GtkWidget **next_step, gpointer data);
  /* What a screen reader is told of that panel, after the position; it may return NULL. */
  char *(*speak_panel) (gpointer data);
  gpointer data;
} BsCorridorHost;

BsPage *bs_corridor_page_new_hosted (BsMatch *match, GSettings *settings,
                                     const BsCorridorHost *host);
