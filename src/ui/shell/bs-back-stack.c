#include "ui/shell/bs-back-stack.h"

#include "ui/widgets/bs-focus.h"

void
bs_route_set (BsRoute *route, BsRoute value)
{
  route->screen = value.screen;
  g_set_object (&route->autosave, value.autosave);
  g_set_object (&route->match, value.match);
  g_set_object (&route->subject, value.subject);
  route->task = value.task;
}

void
bs_visit_clear (BsVisit *self)
{
  bs_route_set (&self->route, (BsRoute){ NULL });
  g_free (self->exit);
}

GArray *
bs_back_stack_new (void)
{
  GArray *self = g_array_new (FALSE, FALSE, sizeof (BsVisit));

  g_array_set_clear_func (self, (GDestroyNotify) bs_visit_clear);
  return self;
}

gboolean
bs_back_stack_unwind (GArray *self, const char *screen)
{
  /* Home is always at the bottom, even for a window that was opened on a file. */
  for (guint i = 0; i < self->len; i++)
    if (g_str_equal (screen, BS_SCREEN_HOME)
        || g_str_equal (screen, g_array_index (self, BsVisit, i).route.screen))
      {
        g_array_set_size (self, i);
        return TRUE;
      }
  return g_str_equal (screen, BS_SCREEN_HOME);
}

static gboolean
are_one_place (const char *screen, const char *other)
{
  const char *group = bs_features_find_screen (screen)->tab_group;

  return g_str_equal (screen, other)
         || (group != NULL && g_strcmp0 (group, bs_features_find_screen (other)->tab_group) == 0);
}

void
bs_back_stack_push (GArray *self, const BsRoute *from, const BsRoute *to, GtkWindow *window)
{
  /* Back never leads to a finished match. */
  if (from->screen == NULL || are_one_place (from->screen, to->screen)
      || (from->match != NULL && bs_position_is_over (bs_match_get_position (from->match))))
    return;

  /* The focus returns to the button that was chosen. But after a match, or if that was the default
   * button, the page picks a new one, such as the next heist. */
  GtkWidget *focus = gtk_window_get_focus (window);
  const gboolean is_choice = to->match == NULL && focus != gtk_window_get_default_widget (window);
  BsVisit visit = { .exit = is_choice ? bs_button_get_detailed_action (focus) : NULL };

  bs_route_set (&visit.route, *from);
  g_array_append_val (self, visit);
}

BsVisit
bs_back_stack_peek (const GArray *self)
{
  BsVisit copy = { { BS_SCREEN_HOME } };

  if (self->len > 0)
    {
      const BsVisit *last = &g_array_index (self, BsVisit, self->len - 1);

      bs_route_set (&copy.route, last->route);
      copy.exit = g_strdup (last->exit);
    }
  return copy;
}
