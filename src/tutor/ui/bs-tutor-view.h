/* A question worked with the tutor: the paper, Snake's advice, hints, and keys for the mouse.
 *
 * Signals: `changed`, after any entry, hint, step or change of method; and `onward`. */

#pragma once

#include "tutor/rules/bs-tutor.h"

#include <gtk/gtk.h>

#define BS_TYPE_TUTOR_VIEW (bs_tutor_view_get_type ())
G_DECLARE_FINAL_TYPE (BsTutorView, bs_tutor_view, BS, TUTOR_VIEW, GtkBox)

typedef enum
{
  BS_TUTOR_WRITE,
  BS_TUTOR_WATCH, /* an example, whose blanks are filled one by one with their reasons */
} BsTutorMode;

/* A tutor for @question that uses the method which @settings remember. */
BsTutor *bs_tutor_view_make_tutor (BsQuestion question, GSettings *settings);

/* Takes ownership of @tutor, and starts at its position. A change of method is kept in @settings.
 */
GtkWidget *bs_tutor_view_new (BsTutor *tutor, BsTutorMode mode, GSettings *settings);
BsTutor *bs_tutor_view_get_tutor (BsTutorView *self);

/* Once all is filled, a button with @label appears. It and Enter emit `onward`. */
void bs_tutor_view_set_onward (BsTutorView *self, const char *label);

/* What Snake says once all is filled, in place of his usual words. It is not copied. */
void bs_tutor_view_set_praise (BsTutorView *self, const char *praise);

/* Puts @button beside Hint, until all is filled. */
void bs_tutor_view_add_tool (BsTutorView *self, GtkWidget *button);
