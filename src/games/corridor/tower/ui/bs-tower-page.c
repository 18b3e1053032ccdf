#include "games/corridor/tower/ui/bs-tower-page.h"

#include "games/corridor/tower/text/bs-tower-text.h"
#include "games/corridor/tower/ui/bs-tower-picture.h"
#include "play/text/bs-speech.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

struct _BsTowerPage
{
  BsPage parent;

  GtkWidget *picture;
  GtkWidget *headline, *points, *best, *rules;
  GtkWidget *resume, *fresh, *daily, *today, *copy;
};

G_DEFINE_FINAL_TYPE (BsTowerPage, bs_tower_page, BS_TYPE_PAGE)

/* Returns NULL if @result is NULL. */
static char *
put_points (const char *format, const BsResult *result)
{
  g_autofree char *points =
      result != NULL ? bs_tower_points_text (bs_tower_result_get_points (result)) : NULL;

  return points != NULL ? g_strdup_printf (format, points) : NULL;
}

static char *
list_rules (void)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; bs_tower_rule (i) != NULL; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", bs_tower_rule (i));
  return g_string_free (text, FALSE);
}

static void
show_latest (BsTowerPage *self, const BsTowerSummary *summary)
{
  const BsResult *latest = summary->latest;
  const BsRun run = latest != NULL ? bs_tower_result_get_run (latest) : (BsRun){ 0 };
  const gboolean is_record =
      latest != NULL && latest == summary->best && bs_tower_result_get_points (latest) > 0;

  bs_add (self->picture, bs_tower_picture_new (&run));
  bs_label_take_text (self->headline, latest != NULL ? bs_run_ending_title (&run)
                                                     : g_strdup (_ ("How high can you get?")));
  bs_label_take_text (self->points, latest != NULL
                                        ? bs_tower_points_text (bs_tower_result_get_points (latest))
                                        : NULL);
  bs_label_take_text (self->best, is_record ? g_strdup (_ ("Your best yet!"))
                                            : put_points (_ ("Best: %s"), summary->best));
  bs_set_class (self->best, "record", is_record);
  bs_label_take_text (self->rules, latest == NULL ? list_rules () : NULL);
  gtk_widget_set_visible (self->copy, latest != NULL && latest->finished);
}

static void
offer_to_resume (BsTowerPage *self, const BsResult *unfinished)
{
  const BsRun run = bs_tower_result_get_run (unfinished);
  g_autofree char *label = g_strdup_printf (_ ("_Go On from Floor %u"), bs_run_get_floor (&run));

  gtk_button_set_label (GTK_BUTTON (self->resume), label);
  bs_set_accessible_mnemonic (self->resume, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->resume), "win.start");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->resume), "s", unfinished->code);
}

/* Labels cannot take the focus, so the button that has it reads them out. */
static void
describe (BsTowerPage *self, GtkWidget *button)
{
  GtkWidget *labels[] = { self->headline, self->points, self->best, self->rules };
  g_autoptr (GString) speech = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    if (gtk_widget_get_visible (labels[i]))
      bs_speech_add (speech, g_strdup (gtk_label_get_text (GTK_LABEL (labels[i]))));
  bs_set_accessible_description (button, speech->str);
  bs_set_accessible_description (self->daily, gtk_label_get_text (GTK_LABEL (self->today)));
}

BsPage *
bs_tower_page_new (const BsTowerSummary *summary)
{
  BsTowerPage *self = g_object_new (BS_TYPE_TOWER_PAGE, NULL);
  const gboolean resumes = summary->unfinished != NULL && summary->unfinished == summary->latest;
  GtkWidget *main_button = resumes ? self->resume : self->fresh;

  bs_page_set_night (BS_PAGE (self));
  show_latest (self, summary);
  gtk_widget_set_visible (self->resume, summary->unfinished != NULL);
  if (summary->unfinished != NULL)
    offer_to_resume (self, summary->unfinished);
  bs_label_take_text (self->today,
                      summary->of_seed != NULL
                          ? put_points (_ ("Your best in today’s: %s"), summary->of_seed)
                          : g_strdup (_ ("Everyone climbs the same one today.")));
  describe (self, bs_styled (main_button, "suggested-action"));
  bs_page_set_default_focus (BS_PAGE (self), main_button, main_button);
  return BS_PAGE (self);
}

static void
bs_tower_page_class_init (BsTowerPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  bs_widget_class_set_template (widget_class, "bs-tower-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, picture);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, headline);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, points);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, best);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, rules);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, resume);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, fresh);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, daily);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, today);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, copy);
}

static void
bs_tower_page_init (BsTowerPage *self)
{
  bs_widget_init_template (self);
}
