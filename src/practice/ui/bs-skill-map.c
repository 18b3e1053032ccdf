#include "practice/ui/bs-skill-map.h"

#include "practice/ui/bs-next-steps.h"
#include "practice/ui/bs-syllabus.h"
#include "quiz/text/bs-figures.h"
#include "quiz/text/bs-practice-text.h"
#include "quiz/text/bs-question-text.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

#define COLUMNS 4
#define PAGE_WIDTH 1000

GtkWidget *
bs_mastery_mark_new (BsMastery mastery)
{
  static const struct
  {
    const char *icon;
    const char *style;
  } looks[] = {
    [BS_MASTERY_NEW] = { NULL, "mastery" },
    [BS_MASTERY_LEARNING] = { NULL, "mastery learning" },
    [BS_MASTERY_MASTERED] = { "object-select-symbolic", "mastery mastered" },
    [BS_MASTERY_DUE] = { "view-refresh-symbolic", "mastery due" },
  };
  GtkWidget *mark = g_object_new (GTK_TYPE_IMAGE, "icon-name", looks[mastery].icon, "valign",
                                  GTK_ALIGN_CENTER, NULL);

  bs_set_accessible_name (mark, bs_mastery_name (mastery));
  return bs_styled (mark, looks[mastery].style);
}

/* Where a click on a topic leads: to its next lesson, or else to what most needs work. */
static BsSkill
choose_entrance (const BsOverview *overview, BsSyllabus topic)
{
  BsSkill next;

  return bs_lessons_choose_next (&overview->lessons, &overview->standings, topic.skills, &next)
                 && bs_skills_has (topic.skills, next)
             ? next
             : bs_recommend_skill (&overview->standings, topic);
}

/* A segment for each skill. Sets @counts, which is indexed by BsMastery. */
static GtkWidget *
make_meter (const BsStandings *standings, BsSyllabus topic, guint *counts)
{
  static const char *const styles[] = {
    [BS_MASTERY_LEARNING] = "learning", [BS_MASTERY_MASTERED] = "mastered", [BS_MASTERY_DUE] = "due"
  };
  GtkWidget *meter = bs_styled (bs_row_new (2), "topic-meter");

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skills_has (topic.skills, skill))
      {
        const BsMastery mastery = bs_standing_get_mastery (&standings->of[skill], topic.now);

        counts[mastery]++;
        bs_add (meter, bs_styled (bs_row_new (0), styles[mastery]));
      }
  g_object_set (meter, "homogeneous", TRUE, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  return meter;
}

static GtkWidget *
make_topic_card (BsTopic topic, GSettings *settings, const BsOverview *overview)
{
  const BsSyllabus syllabus = bs_syllabus_read (settings);
  const BsSyllabus own = { bs_syllabus_list_skills (settings, topic), syllabus.now };
  const gboolean is_on = bs_skills_count (bs_skills_intersect (own.skills, syllabus.skills)) > 0;
  g_autofree char *entrance = bs_skill_id (choose_entrance (overview, own));
  GtkWidget *emblem =
      bs_centred (bs_label_new (bs_show_point (bs_topic_get_info (topic)->emblem).text, "emblem"));
  GtkWidget *title = bs_paragraph_new (bs_topic_name (topic), "strong small");
  GtkWidget *state = bs_row_new (5);
  GtkWidget *card = g_object_new (
      GTK_TYPE_BUTTON, "child", bs_captioned_row_new (emblem, title, state, NULL), "action-name",
      "win.learn", "action-target", g_variant_new_string (entrance), NULL);
  guint counts[BS_MASTERY_DUE + 1] = { 0 };

  gtk_label_set_max_width_chars (GTK_LABEL (title), 1);
  bs_add (state, make_meter (&overview->standings, own, counts));
  if (counts[BS_MASTERY_DUE] > 0)
    bs_add (state, bs_mastery_mark_new (BS_MASTERY_DUE));
  bs_label_take_text (bs_add (state, bs_label_new (NULL, "topic-count dim")),
                      g_strdup_printf ("%u/%u",
                                       counts[BS_MASTERY_MASTERED] + counts[BS_MASTERY_DUE],
                                       bs_skills_count (own.skills)));

  /* Translators: %1$s is a topic, and the numbers count its skills. */
  g_autofree char *name =
      g_strdup_printf (_ ("%1$s. Mastered: %2$u. To review: %3$u. Being learnt: %4$u. New: %5$u."),
                       bs_topic_name (topic), counts[BS_MASTERY_MASTERED], counts[BS_MASTERY_DUE],
                       counts[BS_MASTERY_LEARNING], counts[BS_MASTERY_NEW]);
  const char *off = is_on ? NULL : _ ("Not in your practice. Topics and Bases switches it on.");
  g_autofree char *tooltip = g_strjoin ("\n", name, off, NULL);

  bs_set_accessible_name (card, name);
  bs_set_tooltip (card, tooltip);
  bs_set_accessible_description (card, is_on ? "" : off);
  return bs_styled (card, is_on ? "card topic" : "card topic off");
}

static void
add_shelf (GtkWidget *content, BsGroup group, GSettings *settings, const BsOverview *overview)
{
  GtkWidget *shelf = bs_add (content, bs_column_new (2));
  int count = 0;

  bs_add (shelf, bs_label_new (bs_group_name (group), "small dim"));

  GtkWidget *grid = bs_add (shelf, g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing",
                                                 6, "column-homogeneous", TRUE, NULL));
  for (BsTopic topic = 0; topic < bs_topic_count (); topic++)
    if (bs_topic_get_info (topic)->group == group)
      {
        gtk_grid_attach (GTK_GRID (grid), make_topic_card (topic, settings, overview),
                         count % COLUMNS, count / COLUMNS, 1, 1);
        count++;
      }
  gtk_widget_set_visible (shelf, count > 0);
  /* Empty cells keep a short shelf's columns as wide as the others'. */
  for (; count < COLUMNS; count++)
    gtk_grid_attach (GTK_GRID (grid), bs_row_new (0), count, 0, 1, 1);
}

BsPage *
bs_skill_map_page_new (GSettings *settings, const BsOverview *overview)
{
  BsPage *page = bs_page_new (_ ("Learn"));
  GtkWidget *content = bs_styled (bs_column_new (7), "content tight");

  bs_add (GTK_WIDGET (page), bs_scrolled_new (content, PAGE_WIDTH));
  bs_next_steps_add (page, content, overview, bs_syllabus_read (settings));
  for (BsGroup group = 0; group < BS_N_GROUPS; group++)
    add_shelf (content, group, settings, overview);

  GtkWidget *tools = bs_add (GTK_WIDGET (page), bs_styled (bs_row_new (8), "map-tools"));

  gtk_widget_set_halign (tools, GTK_ALIGN_CENTER);
  bs_add (tools, bs_button_new (_ ("T_oys"), "win.go::toys"));
  bs_add (tools, bs_button_new (_ ("_Explain a Question"), "win.go::explain"));
  bs_add (tools, bs_button_new (_ ("Sets and _Worksheets"), "win.go::worksheet"));
  bs_add (tools, bs_button_new (_ ("_Topics and Bases"), "win.go::syllabus"));
  return page;
}
