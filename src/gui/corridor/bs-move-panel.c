#include "gui/corridor/bs-move-panel.h"

#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-directions.h"
#include "gui/widgets/bs-readable.h"
#include "text/bs-number-text.h"
#include "text/corridor/bs-corridor-text.h"
#include "text/questions/bs-question-text.h"

#include <glib/gi18n.h>

struct _BsMovePanel
{
  GtkBox parent;

  GtkWidget *directions[BS_N_DIRECTIONS];
  BsNumberField *field;
  GtkWidget *report;
};

G_DEFINE_FINAL_TYPE (BsMovePanel, bs_move_panel, GTK_TYPE_BOX)

void
bs_move_panel_show_direction (BsMovePanel *self, BsDirection direction)
{
  for (BsDirection each = 0; each < BS_N_DIRECTIONS; each++)
    {
      bs_set_class (self->directions[each], "suggested-action", each == direction);
      gtk_accessible_update_state (
          GTK_ACCESSIBLE (self->directions[each]), GTK_ACCESSIBLE_STATE_PRESSED,
          each == direction ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE, -1);
    }
}

void
bs_move_panel_show_last_move (BsMovePanel *self, BsCorridor *position, const BsMiss *miss)
{
  g_autofree char *event = bs_corridor_event_text (position);
  g_autofree char *working = bs_corridor_move_working (position);

  bs_box_clear (self->report);
  bs_set_accessible_name (self->report, event != NULL ? event : _ ("No moves yet"));
  if (event == NULL)
    {
      bs_add (self->report, bs_label_new (_ ("No moves yet"), "small dim"));
      bs_add (self->report,
              bs_paragraph_new (_ ("Press an arrow key, type the steps and press Enter."), NULL));
    }
  else if (miss->happened)
    {
      const gboolean is_known =
          bs_question_judge (miss->question, miss->answer).slip != BS_SLIP_NONE;
      g_autofree char *verdict =
          is_known ? bs_verdict_headline (miss->question, miss->answer) : g_strdup (event);

      bs_add (self->report, bs_label_new (_ ("Target missed"), "small wrong"));
      bs_add (self->report, bs_paragraph_new (verdict, "strong"));
      bs_add (self->report, bs_miss_button_new (miss, _ ("Show the _Working")));
    }
  else
    {
      bs_add (self->report, bs_label_new (_ ("Last move"), "small dim"));
      bs_add (self->report, bs_paragraph_new (event, "strong"));
      bs_add (self->report, bs_paragraph_new (working, NULL));
    }
}

void
bs_move_panel_show_note (BsMovePanel *self, const char *note)
{
  bs_box_clear (self->report);
  bs_set_accessible_name (self->report, note);
  bs_add (self->report, bs_paragraph_new (note, "note"));
}

BsNumberField *
bs_move_panel_get_field (BsMovePanel *self)
{
  return self->field;
}

BsMovePanel *
bs_move_panel_new (BsBase base)
{
  BsMovePanel *self = g_object_new (BS_TYPE_MOVE_PANEL, "spacing", 22, NULL);
  GtkWidget *box = bs_styled (GTK_WIDGET (self), "panel");
  const char *names[BS_N_DIRECTIONS];

  for (BsDirection each = 0; each < BS_N_DIRECTIONS; each++)
    names[each] = bs_direction_name (each);
  bs_add (box, bs_direction_pad_new (_ ("Direction"), names, "corridor.aim", self->directions));
  /* Translators: a verb, on the button that makes Snake walk. */
  self->field = bs_number_field_new (base, bs_steps_prompt (base), bs_steps_prompt (base),
                                     C_ ("button", "_Move"));
  bs_add (box, GTK_WIDGET (self->field));

  /* It scrolls rather than grows, or a long sentence would resize the board. */
  self->report = bs_readable_new (GTK_ORIENTATION_VERTICAL, 4, "");
  bs_add (box, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                             "hexpand", TRUE, "focusable", FALSE, "child", self->report, NULL));
  return self;
}

static void
bs_move_panel_class_init (BsMovePanelClass *klass)
{
}

static void
bs_move_panel_init (BsMovePanel *self)
{
}
