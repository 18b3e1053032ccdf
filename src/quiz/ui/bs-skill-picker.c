#include "quiz/ui/bs-skill-picker.h"

#include "quiz/text/bs-practice-text.h"
#include "quiz/text/bs-question-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-keys.h"

#include <glib/gi18n.h>

#define LIST_HEIGHT 340

struct _BsSkillPicker
{
  GtkBox parent;

  BsSkills skills;
  const char *none;
  GtkWidget *button;
  GPtrArray *ticks; /* check buttons, named by the id of their topic or skill; empty until opened */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (BsSkillPicker, bs_skill_picker, GTK_TYPE_BOX)

static GParamSpec *ids_property;

static BsSkills
get_skills_of (GtkWidget *tick)
{
  return bs_skills_from_ids ((const char *const[]){ gtk_widget_get_name (tick), NULL });
}

static void
show_skills (BsSkillPicker *self)
{
  g_autofree char *label = bs_skills_count (self->skills) > 0 ? bs_skills_description (self->skills)
                                                              : g_strdup (self->none);
  g_autofree char *name = g_strdup_printf ("%s: %s", _ ("Skills"), label);

  GtkPopover *list = gtk_menu_button_get_popover (GTK_MENU_BUTTON (self->button));

  /* An open list would follow the button's width, and move under the pointer. */
  if (list == NULL || !gtk_widget_get_visible (GTK_WIDGET (list)))
    gtk_menu_button_set_label (GTK_MENU_BUTTON (self->button), label);
  bs_name_menu_button (self->button, name);
  self->is_showing = TRUE;
  for (guint i = 0; i < self->ticks->len; i++)
    {
      const BsSkills all = get_skills_of (self->ticks->pdata[i]);
      const guint ticked = bs_skills_count (bs_skills_intersect (all, self->skills));

      g_object_set (self->ticks->pdata[i], "active", ticked == bs_skills_count (all),
                    "inconsistent", ticked > 0 && ticked < bs_skills_count (all), NULL);
    }
  self->is_showing = FALSE;
}

static void
on_toggled (BsSkillPicker *self, GtkWidget *tick)
{
  if (self->is_showing)
    return;

  const BsSkills changed = get_skills_of (tick);
  BsSkills skills = { 0 };
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skills_has (changed, skill) ? gtk_check_button_get_active (GTK_CHECK_BUTTON (tick))
                                       : bs_skills_has (self->skills, skill))
      bs_skills_add (&skills, skill);
  self->skills = skills;
  show_skills (self);
  g_object_notify_by_pspec (G_OBJECT (self), ids_property);
}

static void
clear (BsSkillPicker *self)
{
  g_object_set (self, "ids", (const char *[]){ NULL }, NULL);
}

static GtkWidget *
add_tick (BsSkillPicker *self, GtkWidget *list, const char *id, const char *label)
{
  GtkWidget *tick =
      bs_add (list, g_object_new (GTK_TYPE_CHECK_BUTTON, "name", id, "label", label, NULL));

  bs_set_accessible_name (tick, label);
  g_signal_connect_swapped (tick, "toggled", G_CALLBACK (on_toggled), self);
  g_ptr_array_add (self->ticks, tick);
  return tick;
}

static void
add_topic (BsSkillPicker *self, GtkWidget *list, BsTopic topic)
{
  const BsTopicInfo *info = bs_topic_get_info (topic);

  bs_styled (add_tick (self, list, info->id, bs_topic_name (topic)), "strong");
  for (guint i = 0; i < info->n_skills; i++)
    {
      const BsSkill skill = bs_topic_get_skill (info, i);
      g_autofree char *id = bs_skill_id (skill);

      gtk_widget_set_margin_start (add_tick (self, list, id, bs_skill_name (skill)), 22);
    }
}

static void
make_list (GtkMenuButton *button, gpointer data)
{
  BsSkillPicker *self = data;

  if (self->ticks->len > 0)
    return;

  GtkWidget *list = bs_column_new (0);
  g_signal_connect_swapped (bs_add (list, bs_button_new (_ ("Untick All"), NULL)), "clicked",
                            G_CALLBACK (clear), self);
  for (guint place = 0; place < bs_topic_count (); place++)
    add_topic (self, list, bs_topic_on_map (place));

  GtkWidget *scrolled =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "max-content-height", LIST_HEIGHT,
                    "overlay-scrolling", FALSE, "vscrollbar-policy", GTK_POLICY_ALWAYS, NULL);
  bs_keys_walk_list (list);
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_widget_get_parent (list)), TRUE);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", scrolled, NULL));
  g_signal_connect_object (gtk_menu_button_get_popover (button), "notify::visible",
                           G_CALLBACK (show_skills), self, G_CONNECT_SWAPPED);
  show_skills (self);
}

static void
bs_skill_picker_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_take_boxed (value, bs_skills_to_ids (BS_SKILL_PICKER (object)->skills));
}

static void
bs_skill_picker_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BS_SKILL_PICKER (object)->skills = bs_skills_from_ids (g_value_get_boxed (value));
  show_skills (BS_SKILL_PICKER (object));
}

static gboolean
bs_skill_picker_mnemonic_activate (GtkWidget *widget, gboolean is_cycling)
{
  return gtk_widget_grab_focus (BS_SKILL_PICKER (widget)->button);
}

static void
bs_skill_picker_finalize (GObject *object)
{
  g_ptr_array_unref (BS_SKILL_PICKER (object)->ticks);
  G_OBJECT_CLASS (bs_skill_picker_parent_class)->finalize (object);
}

static void
bs_skill_picker_class_init (BsSkillPickerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = bs_skill_picker_get_property;
  object_class->set_property = bs_skill_picker_set_property;
  object_class->finalize = bs_skill_picker_finalize;
  GTK_WIDGET_CLASS (klass)->mnemonic_activate = bs_skill_picker_mnemonic_activate;
  ids_property = g_param_spec_boxed ("ids", NULL, NULL, G_TYPE_STRV,
                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, ids_property);
}

static void
bs_skill_picker_init (BsSkillPicker *self)
{
  self->ticks = g_ptr_array_new ();
  self->button = bs_add (GTK_WIDGET (self), gtk_menu_button_new ());
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->button), make_list, self, NULL);
}

GtkWidget *
bs_skill_picker_new (const char *none)
{
  BsSkillPicker *self = g_object_new (BS_TYPE_SKILL_PICKER, NULL);

  self->none = none;
  show_skills (self);
  return GTK_WIDGET (self);
}
