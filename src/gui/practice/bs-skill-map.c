#include "gui/practice/bs-skill-map.h"

#include "gui/practice/bs-syllabus.h"
#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-form.h"
#include "gui/widgets/bs-readable.h"
#include "gui/widgets/bs-working-view.h"
#include "text/questions/bs-practice-text.h"
#include "text/questions/bs-question-text.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 1000
#define COLUMNS 3
#define LIST_WIDTH 230

struct _BsSkillPage
{
  BsPage parent;

  BsStandings standings;
  guint now;
  GtkWidget *chosen; /* the button of the skill on show */
  GtkWidget *lesson;
  GtkWidget *practise;
  GtkWidget *explain;
};

G_DEFINE_FINAL_TYPE (BsSkillPage, bs_skill_page, BS_TYPE_PAGE)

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

char *
bs_unfinished_set_detail (const BsResult *set)
{
  BsCode code;
  g_autofree char *kind =
      bs_set_description (bs_result_read_set_code (set, &code) ? &code.practice : NULL);
  g_autofree char *count =
      g_strdup_printf (_ ("Question %1$u of %2$u"), set->answers->len + 1, BS_SET_QUESTIONS);

  return g_strdup_printf ("%s · %s", kind, count);
}

/* Returns @button. */
static GtkWidget *
add_offer (GtkWidget *offers, const char *title, const char *detail, GtkWidget *button)
{
  GtkWidget *card = bs_add (offers, bs_styled (bs_row_new (10), "card offer"));
  GtkWidget *words = bs_add (card, bs_column_new (2));
  g_autofree char *description = g_strdup_printf ("%s. %s", title, detail);

  gtk_widget_set_hexpand (words, TRUE);
  bs_add (words, bs_paragraph_new (title, "heading-2"));
  bs_add (words, bs_paragraph_new (detail, "small dim"));
  bs_set_accessible_description (button, description);
  return bs_add (card, bs_styled (button, "wide"));
}

static void
add_offers (BsPage *page, GtkWidget *content, const BsOverview *overview, BsSyllabus syllabus)
{
  GtkWidget *offers = bs_add (content, bs_row_new (10));
  const BsSkill next = bs_recommend_skill (&overview->standings, syllabus);
  const gboolean is_review =
      bs_standing_get_mastery (&overview->standings.of[next], syllabus.now) == BS_MASTERY_DUE;
  g_autofree char *title = bs_set_description (NULL);
  g_autofree char *detail =
      g_strdup_printf (is_review
                           /* Translators: %s is a skill, such as “Binary to decimal”. */
                           ? _ ("Time to review: %s")
                           : _ ("Ten questions on what you need most. Next up: %s"),
                       bs_skill_name (next));
  GtkWidget *resume = NULL;

  gtk_box_set_homogeneous (GTK_BOX (offers), TRUE);
  if (overview->unfinished_set != NULL)
    {
      g_autofree char *state = bs_unfinished_set_detail (overview->unfinished_set);

      resume = add_offer (offers, _ ("Your unfinished set"), state,
                          bs_button_new (_ ("_Continue"), "win.resume-practice"));
    }

  GtkWidget *start =
      add_offer (offers, title, detail, bs_button_new (_ ("_Start"), "win.practise-recommended"));
  GtkWidget *first = bs_styled (resume != NULL ? resume : start, "suggested-action");
  bs_page_set_default_focus (page, first, first);
}

static const char *
find_emblem (BsTopic topic)
{
  static const char *const emblems[][2] = {
    { "conversion", "1F" },   { "signed", "−1" },
    { "arithmetic", "1+1" },  { "shifts", "<<" },
    { "logic", "&" },         { "capacity", "2ⁿ" },
    { "fixed-point", "1.1" }, { "floating-point", "×2ⁿ" },
    { "ieee", "754" },        { "bcd", "5|9" },
    { "colours", "#" },       { "networks", "/26" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (emblems); i++)
    if (g_str_equal (emblems[i][0], bs_topic_id (topic)))
      return emblems[i][1];
  return "01";
}

static GtkWidget *
make_topic_card (BsTopic topic, BsSkills skills, const BsStandings *standings, BsSyllabus syllabus)
{
  const gboolean is_on = bs_skills_count (bs_skills_intersect (skills, syllabus.skills)) > 0;
  g_autofree char *first =
      bs_skill_id (bs_recommend_skill (standings, (BsSyllabus){ skills, syllabus.now }));
  GtkWidget *card = bs_styled (gtk_button_new (), is_on ? "card topic" : "card topic off");
  GtkWidget *column = bs_column_new (6);
  GtkWidget *heading = bs_add (column, bs_row_new (10));
  GtkWidget *marks = bs_add (column, bs_row_new (3));
  guint counts[BS_MASTERY_DUE + 1] = { 0 };

  gtk_widget_set_valign (
      bs_add (heading, bs_centred (bs_label_new (find_emblem (topic), "emblem"))),
      GTK_ALIGN_CENTER);
  gtk_widget_set_hexpand (bs_add (heading, bs_paragraph_new (bs_topic_name (topic), "strong")),
                          TRUE);
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skills_has (skills, skill))
      {
        const BsMastery mastery = bs_standing_get_mastery (&standings->of[skill], syllabus.now);

        counts[mastery]++;
        bs_set_tooltip (bs_add (marks, bs_mastery_mark_new (mastery)), bs_skill_name (skill));
      }

  /* Translators: %1$s is a topic, and the numbers count its skills. */
  g_autofree char *name =
      g_strdup_printf (_ ("%1$s. Mastered: %2$u. To review: %3$u. Being learnt: %4$u. New: %5$u."),
                       bs_topic_name (topic), counts[BS_MASTERY_MASTERED], counts[BS_MASTERY_DUE],
                       counts[BS_MASTERY_LEARNING], counts[BS_MASTERY_NEW]);
  gtk_button_set_child (GTK_BUTTON (card), column);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (card), "win.learn");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (card), "s", first);
  bs_set_accessible_name (card, name);
  if (!is_on)
    bs_set_accessible_description (card, _ ("Switched off for Recommended"));
  return card;
}

static void
add_legend (GtkWidget *content)
{
  GtkWidget *legend = bs_add (content, bs_row_new (6));

  for (BsMastery mastery = BS_MASTERY_NEW; mastery <= BS_MASTERY_DUE; mastery++)
    {
      bs_add (legend, bs_mastery_mark_new (mastery));
      gtk_widget_set_margin_end (
          bs_add (legend, bs_label_new (bs_mastery_name (mastery), "small dim")), 10);
    }
  gtk_widget_set_halign (legend, GTK_ALIGN_CENTER);
}

BsPage *
bs_skill_map_page_new (GSettings *settings, const BsOverview *overview)
{
  const BsSyllabus syllabus = bs_syllabus_read (settings);
  BsPage *page = bs_page_new (_ ("Practice"));
  GtkWidget *content = bs_styled (bs_column_new (10), "content tight");
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 8,
                                  "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);

  add_offers (page, content, overview, syllabus);
  bs_add (content, grid);
  for (BsTopic topic = 0; topic < bs_topic_count (); topic++)
    gtk_grid_attach (GTK_GRID (grid),
                     make_topic_card (topic, bs_syllabus_list_skills (settings, topic),
                                      &overview->standings, syllabus),
                     (int) topic % COLUMNS, (int) topic / COLUMNS, 1, 1);
  add_legend (content);

  GtkWidget *buttons = bs_add (content, bs_row_new (10));
  gtk_widget_set_halign (buttons, GTK_ALIGN_CENTER);
  bs_add (buttons, bs_button_new (_ ("_Topics and Bases"), "win.go::syllabus"));
  bs_add (buttons, bs_button_new (_ ("Sets and _Worksheets"), "win.go::worksheet"));
  bs_add (buttons, bs_button_new (_ ("_Explain a Question"), "win.go::explain"));
  bs_add (GTK_WIDGET (page), bs_scrolled_new (content, PAGE_WIDTH));
  return page;
}

static void
show_skill (BsSkillPage *self, BsSkill skill)
{
  const BsQuestion example = bs_skill_example (skill);
  g_autofree char *id = bs_skill_id (skill);
  g_autofree char *line = bs_question_write (example);
  g_autofree char *standing = bs_standing_text (&self->standings.of[skill], self->now);
  g_autofree char *introduction = bs_skill_introduction (skill, BS_MEDIUM_EYE);
  g_autofree char *sentence = bs_question_sentence (example, BS_MEDIUM_EYE);
  g_autofree char *spoken_introduction = bs_skill_introduction (skill, BS_MEDIUM_EAR);
  g_autofree char *spoken_sentence = bs_question_sentence (example, BS_MEDIUM_EAR);
  g_autofree char *spoken =
      g_strdup_printf ("%s. %s %s %s %s", bs_skill_name (skill), standing, spoken_introduction,
                       _ ("A worked example:"), spoken_sentence);

  bs_box_clear (self->lesson);

  GtkWidget *words = bs_add (
      self->lesson, bs_styled (bs_readable_new (GTK_ORIENTATION_VERTICAL, 6, spoken), "lesson"));
  bs_add (words, bs_paragraph_new (bs_skill_name (skill), "heading-2"));
  bs_add (words, bs_paragraph_new (standing, "small dim"));
  bs_add (words, bs_paragraph_new (introduction, NULL));
  gtk_widget_set_margin_top (bs_add (words, bs_label_new (_ ("A worked example:"), "small dim")),
                             4);
  bs_add (words, bs_paragraph_new (sentence, "strong"));
  bs_add (self->lesson, bs_working_view_new_method (example, 0));
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (self->practise),
                                          g_variant_new_strv ((const char *[]){ id }, 1));
  gtk_actionable_set_action_target (
      GTK_ACTIONABLE (self->explain), "s",
      line); /* The lesson has the focus so that it is read out; Enter starts the set. */
  bs_page_set_default_focus (BS_PAGE (self), words, self->practise);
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
add_skill_row (BsSkillPage *self, GtkWidget *list, BsSkill skill)
{
  const BsMastery mastery = bs_standing_get_mastery (&self->standings.of[skill], self->now);
  g_autofree char *id = bs_skill_id (skill);
  g_autofree char *name =
      g_strdup_printf ("%s. %s", bs_skill_name (skill), bs_mastery_name (mastery));
  GtkWidget *line = bs_row_new (8);
  GtkWidget *row =
      g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "name", id, "child", line, NULL);

  bs_add (line, bs_mastery_mark_new (mastery));
  gtk_label_set_max_width_chars (
      GTK_LABEL (bs_add (line, bs_paragraph_new (bs_skill_name (skill), NULL))), 22);
  bs_set_accessible_name (row, name);
  g_signal_connect_swapped (row, "clicked", G_CALLBACK (choose), self);
  return bs_add (list, row);
}

static void
add_footer (BsSkillPage *self, BsSkills skills)
{
  GtkWidget *footer = bs_add (GTK_WIDGET (self), bs_styled (bs_row_new (10), "footer"));
  g_auto (GStrv) ids = bs_skills_to_ids (skills);

  gtk_widget_set_halign (footer, GTK_ALIGN_CENTER);
  self->practise =
      bs_add (footer, bs_styled (bs_button_new (_ ("_Practise"), "win.practise-skills(@as [])"),
                                 "suggested-action wide"));
  gtk_actionable_set_action_target_value (
      GTK_ACTIONABLE (
          bs_add (footer, bs_button_new (_ ("_Mix the Topic"), "win.practise-skills(@as [])"))),
      g_variant_new_strv ((const char *const *) ids, -1));
  self->explain = bs_add (footer, bs_button_new (_ ("_Step by Step"), "win.explain('')"));
  gtk_widget_set_margin_start (bs_add (footer, bs_label_new (_ ("Bits"), "dim")), 10);
  gtk_widget_set_valign (
      bs_add (footer,
              bs_choices_new (
                  _ ("Bits"), "app.practice-bits",
                  (BsChoice[]){
                      { "4", "4" }, { "8", "8" }, { "12", "12" }, { "16", "16" }, { NULL } })),
      GTK_ALIGN_CENTER);
}

BsPage *
bs_skill_page_new (GSettings *settings, const BsStandings *standings, BsSkill skill)
{
  BsSkillPage *self = g_object_new (BS_TYPE_SKILL_PAGE, NULL);
  BsSkills skills = bs_syllabus_list_skills (settings, bs_skill_get_topic (skill));
  GtkWidget *content = bs_styled (bs_row_new (14), "content tight");
  GtkWidget *list =
      bs_add (content, g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "width-request", LIST_WIDTH, "valign", GTK_ALIGN_START, NULL));

  self->standings = *standings;
  self->now = bs_syllabus_read (settings).now;
  self->lesson = bs_add (content, bs_styled (bs_column_new (10), "card offer"));
  g_object_set (self->lesson, "hexpand", TRUE, "valign", GTK_ALIGN_START, NULL);
  bs_set_accessible_name (bs_styled (list, "skills"), _ ("Skills"));
  bs_page_set_titles (BS_PAGE (self), _ ("Practice"), bs_topic_name (bs_skill_get_topic (skill)));
  bs_add (GTK_WIDGET (self), bs_scrolled_new (content, PAGE_WIDTH));
  bs_skills_add (&skills, skill);
  add_footer (self, skills);

  for (BsSkill each = 0; each < bs_skill_count (); each++)
    {
      GtkWidget *row = bs_skills_has (skills, each) ? add_skill_row (self, list, each) : NULL;

      if (each == skill)
        choose (self, row);
    }
  return BS_PAGE (self);
}

static void
bs_skill_page_class_init (BsSkillPageClass *klass)
{
  BS_PAGE_CLASS (klass)->handle_key = bs_skill_page_handle_key;
}

static void
bs_skill_page_init (BsSkillPage *self)
{
}
