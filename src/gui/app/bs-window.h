/* A window, which shows one screen at a time and holds the match or the set being played. */
#pragma once

#include "gui/app/bs-application.h"
#include "gui/widgets/bs-page.h"
#include "model/bs-practice.h"
#include "model/bs-profile.h"

typedef enum
{
  BS_SCREEN_HOME,
  BS_SCREEN_MISSIONS,
  BS_SCREEN_FREE_PLAY,
  BS_SCREEN_ARCHERS,
  BS_SCREEN_PRACTICE_SETUP,
  BS_SCREEN_PROGRESS,
  BS_SCREEN_MATCH,
  BS_SCREEN_PRACTICE,
  BS_SCREEN_CLOSED,
} BsScreen;

/* A screen and the models that it needs; the others are NULL. */
typedef struct
{
  BsScreen screen;
  BsMatch *match;
  BsAutosave *autosave; /* of that match, unless it is a replay */
  BsPractice *practice;
} BsRoute;

#define BS_TYPE_WINDOW (bs_window_get_type ())
G_DECLARE_FINAL_TYPE (BsWindow, bs_window, BS, WINDOW, GtkApplicationWindow)

/* It is empty until it is sent somewhere. */
BsWindow *bs_window_new (BsApplication *application, BsProfile *profile, GSettings *settings);
BsProfile *bs_window_get_profile (BsWindow *self);
BsProgress *bs_window_get_progress (BsWindow *self);
BsApplication *bs_window_get_application (BsWindow *self);
/* The settings, with any number that is still being typed into them. */
GSettings *bs_window_read_settings (BsWindow *self);
const BsRoute *bs_window_get_route (BsWindow *self);
BsPage *bs_window_get_page (BsWindow *self);

/* Goes there. Closing the last window asks first if that would lose what could not be saved. */
void bs_window_go (BsWindow *self, BsRoute route);

/* Shows @text over the page until the next action or screen. @button, if any, gets the focus. */
void bs_window_show_toast (BsWindow *self, const char *text, GtkWidget *button);
void bs_window_hide_toast (BsWindow *self);
