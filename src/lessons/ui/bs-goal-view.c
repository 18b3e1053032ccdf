#include "lessons/ui/bs-goal-view.h"

#include "lessons/text/bs-lesson-text.h"
#include "lessons/ui/bs-lesson-desk.h"
#include "sound/ui/bs-sound.h"
#include "text/bs-number-text.h"
#include "toys/ui/bs-toy-parts.h"
#include "toys/ui/bs-toy-view.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

#define LARGEST_SCALE 1.7
#define SHOWING_PAUSE_MS 650

typedef struct
{
  BsPage *page;
  const BsGoal *goal;
  BsToy *toy;
  BsDesk desk;
  GtkWidget *toy_view, *show, *onward;
  gboolean is_met;

  GStrv solution;
  guint n_shown;
  guint showing_source;
} View;

static void
free_view (gpointer data)
{
  View *self = data;

  g_clear_handle_id (&self->showing_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->toy, self);
  g_object_unref (self->toy);
  g_strfreev (self->solution);
  g_free (self);
}

/* The reason stays once it is earned, and the toy can still be played with. */
static void
check_goal (View *self)
{
  if (self->is_met || !bs_toy_meets (self->toy, self->goal->until))
    return;

  g_autofree char *why = bs_goal_text (self->goal->why);

  self->is_met = TRUE;
  bs_sound_play_after (BS_SOUND_RIGHT, 150);
  bs_desk_say (&self->desk, (BsAdvice){ _ ("What you found"), why, .mood = "done" });
  gtk_widget_show (self->onward);
  bs_page_set_default_focus (self->page, self->desk.speaker, self->onward);
  bs_page_guard_verdict (self->page);
  gtk_widget_hide (self->show);
}

static gboolean
show_next_move (gpointer data)
{
  View *self = data;

  bs_toy_run (self->toy, self->solution[self->n_shown++]);
  if (self->solution[self->n_shown] != NULL)
    return G_SOURCE_CONTINUE;
  self->showing_source = 0;
  gtk_widget_set_can_target (self->toy_view, TRUE);
  return G_SOURCE_REMOVE;
}

static void
start_again (View *self)
{
  g_clear_handle_id (&self->showing_source, g_source_remove);
  gtk_widget_set_can_target (self->toy_view, TRUE);
  bs_toy_set_up (self->toy, self->goal->start);
}

static void
show_solution (View *self)
{
  /* The button keeps the focus, and an impatient Enter must not start it all again. */
  if (self->showing_source != 0)
    return;
  start_again (self);
  gtk_widget_set_can_target (self->toy_view, FALSE);
  self->n_shown = 0;
  self->showing_source = g_timeout_add (SHOWING_PAUSE_MS, show_next_move, self);
}

/* The focus starts on the first control that the goal needs, whose description reads the goal. */
static void
ask (View *self, guint index, guint count)
{
  g_autofree char *heading = g_strdup_printf (_ ("Goal %1$u of %2$u"), index + 1, count);
  g_autofree char *words = bs_goal_text (self->goal->ask);
  g_autofree char *spoken = bs_sentence (words, BS_MEDIUM_EAR);
  g_autofree char *shown = bs_toy_gather_speech (self->toy_view, FALSE);
  g_autofree char *description = g_strdup_printf ("%s. %s %s", heading, spoken, shown);
  GtkWidget *first = bs_toy_find_control (self->toy_view, self->solution[0]);

  bs_desk_say (&self->desk, (BsAdvice){ heading, words });
  bs_set_accessible_description (first, description);
  bs_page_set_default_focus (self->page, first, NULL);
}

GtkWidget *
bs_goal_view_add (BsPage *page, GtkWidget *box, const GPtrArray *goals, guint index,
                  const char *last_label)
{
  const BsGoal *goal = goals->pdata[index];
  View *self = g_new (View, 1);

  *self = (View){ page, goal, bs_goal_make_toy (goal), bs_desk_add (box),
                  .solution = g_strsplit (goal->solution, ";", -1) };
  g_object_set_data_full (G_OBJECT (self->desk.root), "goal-view", self, free_view);
  self->toy_view = bs_add (self->desk.paper, bs_toy_view_new (self->toy, LARGEST_SCALE));
  bs_set_accessible_name (self->toy_view, _ (bs_toy_get_look (self->toy)->name));
  bs_desk_add_button (&self->desk, _ ("Start _Again"), G_CALLBACK (start_again), self);
  self->show = bs_desk_add_button (&self->desk, _ ("_Show Me"), G_CALLBACK (show_solution), self);
  self->onward = bs_desk_add_button (
      &self->desk, index + 1 < goals->len ? _ ("_Next Goal") : last_label, NULL, NULL);
  gtk_widget_hide (bs_styled (self->onward, "suggested-action"));
  g_signal_connect_swapped (self->toy, "changed", G_CALLBACK (check_goal), self);
  ask (self, index, goals->len);
  return self->onward;
}
