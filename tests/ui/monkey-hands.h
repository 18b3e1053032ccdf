/* The monkey's dice, and the events that it sends and counts. */
#pragma once

#include "support/inside.h"

#define PICK(array) ((array)[below (G_N_ELEMENTS (array))])

extern GRand *dice;
extern guint n_events;

int below (guint end);
gboolean one_in (guint times);

/* The topmost dialog of @window, or else itself. */
GtkWindow *front_of (BsWindow *window);
void sent (const char *what);
void catch_up (void);
void await_keyboard (void);

/* @keys are chords with spaces between. */
void press_each (const char *keys);
void enter_text (BsWindow *window, const char *text);
void push_button (BsWindow *window);
