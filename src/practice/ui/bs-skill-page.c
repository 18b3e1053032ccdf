#include "practice/ui/bs-skill-page.h"

#include "lessons/ui/bs-lesson-links.h"
#include "practice/ui/bs-skill-map.h"
#include "practice/ui/bs-syllabus.h"
#include "quiz/text/bs-practice-text.h"
#include "quiz/text/bs-question-text.h"
#include "quiz/ui/bs-working-view.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-form.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

struct _BsSkillPage
{
  BsPage parent;

  BsStandings standings;
  BsLessonsSummary lessons;
  guint now;
  GtkWidget *chosen; /* the button of the skill on show */

  GtkWidget *list, *heading, *name, *standing, *learn, *needs;
  GtkWidget *summary, *introduction, *sentence, *example;
  GtkWidget *footer, *practise, *mix, *explain;
};

G_DEFINE_FINAL_TYPE (BsSkillPage, bs_skill_page, BS_TYPE_PAGE)

static void
set_action (GtkWidget *button, const char *action, GVariant *target)
{
  g_object_set (button, "action-target", target, "action-name", action, NULL);
}

static void
show_heading (BsSkillPage *self, BsSkill skill)
{
  g_autofree char *standing = bs_standing_text (&self->standings.of[skill], self->now);
  g_autofree char *spoken = g_strdup_printf ("%s. %s", bs_skill_name (skill), standing);

  bs_label_set_text (self->name, bs_skill_name (skill));
  bs_label_set_text (self->standing, standing);
  bs_set_accessible_name (self->heading, spoken);
  bs_box_clear (self->needs);
  bs_add (self->needs, bs_needs_new (skill, &self->lessons, &self->standings));
}

static void
show_example (BsSkillPage *self, BsSkill skill)
{
  const BsQuestion example = bs_skill_example (skill);
  g_autofree char *spoken_introduction = bs_skill_introduction (skill, BS_MEDIUM_EAR);
  g_autofree char *spoken_sentence = bs_question_sentence (example, BS_MEDIUM_EAR);
  g_autofree char *spoken =
      g_strjoin (" ", spoken_introduction, _ ("A worked example:"), spoken_sentence, NULL);

  bs_label_take_text (self->introduction, bs_skill_introduction (skill, BS_MEDIUM_EYE));
  bs_label_take_text (self->sentence, bs_question_sentence (example, BS_MEDIUM_EYE));
  bs_set_accessible_name (self->summary, spoken);
  bs_box_clear (self->example);
  bs_add (self->example, bs_working_view_new_method (example, 0));
  set_action (self->explain, "win.explain",
              g_variant_new_take_string (bs_question_write (example)));
}

static void
show_skill (BsSkillPage *self, BsSkill skill)
{
  const gboolean is_unfinished = bs_skills_has (self->lessons.unfinished, skill);
  const gboolean needs_lesson =
      is_unfinished || !bs_lessons_know (&self->lessons, &self->standings, skill);
  const char *label = is_unfinished ? _ ("Continue the _Lesson") : _ ("Take the _Lesson");
  g_autofree char *id = bs_skill_id (skill);

  show_heading (self, skill);
  show_example (self, skill);
  gtk_button_set_label (GTK_BUTTON (self->learn), label);
  bs_set_accessible_mnemonic (self->learn, label);
  set_action (self->learn, "win.lesson", g_variant_new_string (id));
  set_action (self->practise, "win.practise-skills",
              g_variant_new_strv ((const char *[]){ id }, 1));
  bs_set_class (self->learn, "suggested-action", needs_lesson);
  bs_set_class (self->practise, "suggested-action", !needs_lesson);
  /* The heading has the focus so that it is read out; Enter starts what is suggested. */
  bs_page_set_default_focus (BS_PAGE (self), self->heading,
                             needs_lesson ? self->learn : self->practise);
}

static void
choose (BsSkillPage *self, GtkWidget *button)
{
  BsSkill skill;

  if (button == NULL || !bs_skill_from_id (gtk_widget_get_name (button), &skill))
    return;
  if (self->chosen != NULL)
    gtk_widget_remove_css_class (self->chosen, "chosen");
  self->chosen = bs_styled (button, "chosen");
  show_skill (self, skill);
}

static gboolean
bs_skill_page_handle_key (BsPage *page, guint key, GdkModifierType held)
{
  BsSkillPage *self = BS_SKILL_PAGE (page);

  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return FALSE;
  choose (self, key == GDK_KEY_Up ? gtk_widget_get_prev_sibling (self->chosen)
                                  : gtk_widget_get_next_sibling (self->chosen));
  return TRUE;
}

static GtkWidget *
add_skill_row (BsSkillPage *self, BsSkill skill)
{
  const BsMastery mastery = bs_standing_get_mastery (&self->standings.of[skill], self->now);
  g_autofree char *id = bs_skill_id (skill);
  g_autofree char *name =
      g_strdup_printf ("%s. %s", bs_skill_name (skill), bs_mastery_name (mastery));
  GtkWidget *line =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *label = bs_paragraph_new (bs_skill_name (skill), NULL);
  GtkWidget *row =
      g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "name", id, "child", line, NULL);

  gtk_label_set_max_width_chars (GTK_LABEL (label), 22);
  gtk_grid_attach (GTK_GRID (line), bs_mastery_mark_new (mastery), 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (line), label, 1, 0, 1, 1);
  bs_set_accessible_name (row, name);
  g_signal_connect_swapped (row, "clicked", G_CALLBACK (choose), self);
  return bs_add (self->list, row);
}

BsPage *
bs_skill_page_new (GSettings *settings, const BsOverview *overview, BsSkill skill)
{
  BsSkillPage *self = g_object_new (BS_TYPE_SKILL_PAGE, NULL);
  BsSkills skills = bs_syllabus_list_skills (settings, bs_skill_get_topic (skill));

  self->standings = overview->standings;
  self->lessons = overview->lessons;
  self->now = bs_syllabus_read (settings).now;
  bs_page_set_titles (BS_PAGE (self), _ ("Learn"), bs_topic_name (bs_skill_get_topic (skill)));
  bs_skills_add (&skills, skill);

  g_auto (GStrv) ids = bs_skills_to_ids (skills);
  set_action (self->mix, "win.practise-skills", g_variant_new_strv ((const char *const *) ids, -1));
  for (BsSkill each = 0; each < bs_skill_count (); each++)
    {
      GtkWidget *row = bs_skills_has (skills, each) ? add_skill_row (self, each) : NULL;

      if (each == skill)
        choose (self, row);
    }
  return BS_PAGE (self);
}

static void
bs_skill_page_class_init (BsSkillPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BS_PAGE_CLASS (klass)->handle_key = bs_skill_page_handle_key;
  g_type_ensure (BS_TYPE_READABLE);
  bs_widget_class_set_template (widget_class, "bs-skill-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsSkillPage, list);
  gtk_widget_class_bind_template_child (widget_class, BsSkillPage, heading);
  gtk_widget_class_bind_template_child (widget_class, BsSkillPage, name);
  gtk_widget_class_bind_template_child (widget_class, BsSkillPage, standing);
  gtk_widget_class_bind_template_child (widget_class, BsSkillPage, learn);
  gtk_widget_class_bind_template_child (widget_class, BsSkillPage, needs);
  gtk_widget_class_bind_template_child (widget_class, BsSkillPage, summary);
  gtk_widget_class_bind_template_child (widget_class, BsSkillPage, introduction);
  gtk_widget_class_bind_template_child (widget_class, BsSkillPage, sentence);
  gtk_widget_class_bind_template_child (widget_class, BsSkillPage, example);
  gtk_widget_class_bind_template_child (widget_class, BsSkillPage, footer);
  gtk_widget_class_bind_template_child (widget_class, BsSkillPage, practise);
  gtk_widget_class_bind_template_child (widget_class, BsSkillPage, mix);
  gtk_widget_class_bind_template_child (widget_class, BsSkillPage, explain);
}

static void
bs_skill_page_init (BsSkillPage *self)
{
  const BsChoice widths[] = {
    { "4", "4" }, { "8", "8" }, { "12", "12" }, { "16", "16" }, { NULL }
  };

  bs_widget_init_template (self);
  bs_set_accessible_name (self->list, _ ("Skills"));
  gtk_widget_set_valign (
      bs_add (self->footer, bs_choices_new (_ ("Bits"), "app.practice-bits", widths)),
      GTK_ALIGN_CENTER);
}
