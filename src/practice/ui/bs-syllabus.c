#include "practice/ui/bs-syllabus.h"

#include "quiz/text/bs-practice-text.h"
#include "quiz/text/bs-question-text.h"
#include "text/bs-number-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-form.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 780
#define TOPICS_KEY "practice-topics"
#define BASES_KEY "practice-bases"

/* What a control stands for: a topic, a base or a course. */
typedef struct
{
  GSettings *settings;
  guint number;
} Item;

static guint
read_bases (GSettings *settings)
{
  g_auto (GStrv) keys = g_settings_get_strv (settings, BASES_KEY);
  guint allowed = 1u << BS_BASE_DEC;
  BsBase base;

  for (char **key = keys; *key != NULL; key++)
    if (bs_base_from_key (*key, &base))
      allowed |= 1u << base;
  return allowed;
}

static BsSkills
read_listed (GSettings *settings)
{
  g_auto (GStrv) ids = g_settings_get_strv (settings, TOPICS_KEY);

  return bs_skills_from_ids ((const char *const *) ids);
}

static BsSkills
read_skills (GSettings *settings)
{
  return bs_skills_in_bases (read_listed (settings), read_bases (settings));
}

BsSkills
bs_syllabus_list_skills (GSettings *settings, BsTopic topic)
{
  const BsSkills kept = bs_skills_in_bases (bs_skills_of_topic (topic), read_bases (settings));
  const BsSkills on = bs_skills_intersect (kept, read_skills (settings));

  if (bs_skills_count (on) > 0)
    return on;
  return bs_skills_count (kept) > 0 ? kept : bs_skills_of_topic (topic);
}

BsSyllabus
bs_syllabus_read (GSettings *settings)
{
  const BsSkills skills = read_skills (settings);

  return (BsSyllabus){ bs_skills_count (skills) > 0 ? skills
                                                    : bs_syllabus_list_skills (settings, 0),
                       g_get_real_time () / G_USEC_PER_SEC };
}

static GVariant *
list_skills (BsSkills skills)
{
  g_auto (GStrv) ids = bs_skills_to_ids (skills);

  return g_variant_new_strv ((const char *const *) ids, -1);
}

static guint
count_listed (const Item *topic)
{
  return bs_skills_count (
      bs_skills_intersect (read_listed (topic->settings), bs_skills_of_topic (topic->number)));
}

static gboolean
get_has_topic (GValue *value, GVariant *list, gpointer item)
{
  g_value_set_boolean (value, count_listed (item) > 0);
  return TRUE;
}

static GVariant *
set_has_topic (const GValue *value, const GVariantType *type, gpointer data)
{
  const Item *item = data;
  const BsSkills listed = read_listed (item->settings);
  BsSkills skills = { 0 };

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skill_get_topic (skill) == item->number ? g_value_get_boolean (value)
                                                   : bs_skills_has (listed, skill))
      bs_skills_add (&skills, skill);
  return list_skills (skills);
}

/* "3 of 5 skills" where only part of a topic is switched on, and else empty. */
static gboolean
get_share (GValue *value, GVariant *list, gpointer data)
{
  const Item *item = data;
  const guint count = count_listed (item), all = bs_topic_get_info (item->number)->n_skills;

  g_value_take_string (value, count > 0 && count < all
                                  ? g_strdup_printf (_ ("%1$u of %2$u skills"), count, all)
                                  : g_strdup (""));
  return TRUE;
}

static gboolean
get_has_base (GValue *value, GVariant *list, gpointer data)
{
  const Item *item = data;

  g_value_set_boolean (value, (read_bases (item->settings) >> item->number & 1) != 0);
  return TRUE;
}

static GVariant *
set_has_base (const GValue *value, const GVariantType *type, gpointer data)
{
  const Item *item = data;
  GVariantBuilder list;

  g_variant_builder_init (&list, type);
  for (BsBase base = 0; base < BS_N_BASES; base++)
    if (base != BS_BASE_DEC
        && (base == item->number ? g_value_get_boolean (value)
                                 : (read_bases (item->settings) >> base & 1) != 0))
      g_variant_builder_add_value (
          &list, g_variant_new_take_string (g_ascii_strdown (bases[base].key, -1)));
  return g_variant_builder_end (&list);
}

/* BS_N_COURSES stands for every skill. */
static BsSkills
list_course (guint course)
{
  return course < BS_N_COURSES ? bs_skills_of_course (course) : bs_skills_all ();
}

static void
show_course (GtkToggleButton *button, const char *key, GSettings *settings)
{
  const guint course = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "course"));

  gtk_toggle_button_set_active (button,
                                bs_skills_equal (read_skills (settings), list_course (course)));
}

static void
choose_course (GtkToggleButton *button, GSettings *settings)
{
  const guint course = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "course"));

  g_settings_set_strv (settings, BASES_KEY, (const char *const[]){ "bin", "oct", "hex", NULL });
  g_settings_set_value (settings, TOPICS_KEY, list_skills (list_course (course)));
  show_course (button, NULL, settings);
}

static GtkWidget *
make_course_buttons (GSettings *settings)
{
  GtkWidget *row = bs_styled (bs_row_new (0), "linked choices");

  for (guint course = 0; course <= BS_N_COURSES; course++)
    {
      const char *name = course < BS_N_COURSES ? bs_course_name (course) : _ ("Everything");
      GtkWidget *button = bs_add (row, gtk_toggle_button_new_with_label (name));

      bs_set_accessible_name (button, name);
      bs_set_accessible_description (button, _ ("Switches on the skills of this syllabus"));
      g_object_set_data (G_OBJECT (button), "course", GUINT_TO_POINTER (course));
      show_course (GTK_TOGGLE_BUTTON (button), NULL, settings);
      g_signal_connect_object (button, "clicked", G_CALLBACK (choose_course), settings,
                               G_CONNECT_AFTER);
      g_signal_connect_object (settings, "changed", G_CALLBACK (show_course), button,
                               G_CONNECT_SWAPPED);
    }
  return row;
}

static GtkWidget *
new_switch (Item item, const char *key, GSettingsBindGetMapping get, GSettingsBindSetMapping set)
{
  /* Orca says nothing of the state of a switch of GTK 4.8, but does of a check box. */
  GtkWidget *control =
      g_object_new (GTK_TYPE_SWITCH, "accessible-role", GTK_ACCESSIBLE_ROLE_CHECKBOX, NULL);

  g_settings_bind_with_mapping (item.settings, key, control, "active", G_SETTINGS_BIND_DEFAULT, get,
                                set, g_memdup2 (&item, sizeof item), g_free);
  return control;
}

static void
hide_if_blank (GtkLabel *label)
{
  gtk_widget_set_visible (GTK_WIDGET (label), *gtk_label_get_text (label) != '\0');
}

static void
add_group (GtkWidget *column, GSettings *settings, BsGroup group)
{
  bs_add (column, bs_label_new (bs_group_name (group), "strong"));

  GtkWidget *form = bs_add (column, bs_form_new ());
  for (BsTopic topic = 0; topic < bs_topic_count (); topic++)
    if (bs_topic_get_info (topic)->group == group)
      {
        const Item item = { settings, topic };
        GtkWidget *detail =
            bs_form_add_row (form, bs_topic_name (topic),
                             new_switch (item, TOPICS_KEY, get_has_topic, set_has_topic));

        g_signal_connect (detail, "notify::label", G_CALLBACK (hide_if_blank), NULL);
        g_settings_bind_with_mapping (settings, TOPICS_KEY, detail, "label", G_SETTINGS_BIND_GET,
                                      get_share, NULL, g_memdup2 (&item, sizeof item), g_free);
      }
}

static void
tell_if_empty (GtkWidget *note, const char *key, GSettings *settings)
{
  const gboolean is_empty = bs_skills_count (read_skills (settings)) == 0;

  bs_label_set_text (
      note, is_empty
                ? _ ("These switches leave nothing to ask, so Recommended will ask conversions.")
                : _ ("Your next lesson and Recommended keep to what is switched on. The other "
                     "topics turn grey, but you can still open them."));
  bs_set_class (note, "wrong", is_empty);
}

BsPage *
bs_syllabus_page_new (GSettings *settings)
{
  BsPage *page = bs_page_new (_ ("Topics and Bases"));
  GtkWidget *content = bs_styled (bs_column_new (10), "content");
  GtkWidget *courses = make_course_buttons (settings);

  bs_form_add_row (bs_add (content, bs_form_new ()), _ ("Syllabus"), courses);

  GtkWidget *note = bs_add (content, bs_paragraph_new (NULL, NULL));
  GtkWidget *topics = bs_add (
      content, g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "column-homogeneous", TRUE, NULL));
  GtkWidget *columns[] = { bs_column_new (6), bs_column_new (6) };

  gtk_grid_attach (GTK_GRID (topics), columns[0], 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (topics), columns[1], 1, 0, 1, 1);
  for (BsGroup group = 0; group < BS_N_GROUPS; group++)
    add_group (columns[group >= BS_GROUP_MEDIA], settings, group);
  bs_add (columns[1], bs_label_new (_ ("Bases"), "strong"));

  GtkWidget *form = bs_add (columns[1], bs_form_new ());
  for (BsBase base = 0; base < BS_N_BASES; base++)
    if (base != BS_BASE_DEC)
      bs_form_add_row (
          form, bs_base_name (base),
          new_switch ((Item){ settings, base }, BASES_KEY, get_has_base, set_has_base));

  g_signal_connect_object (settings, "changed", G_CALLBACK (tell_if_empty), note,
                           G_CONNECT_SWAPPED);
  tell_if_empty (note, NULL, settings);
  bs_page_set_default_focus (page, gtk_widget_get_first_child (courses), NULL);
  bs_add (GTK_WIDGET (page), bs_scrolled_new (content, PAGE_WIDTH));
  return page;
}
