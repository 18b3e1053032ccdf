#include "classroom/ui/bs-item-dialogs.h"

#include "base/bs-error.h"
#include "classroom/model/bs-assignment-file.h"
#include "classroom/text/bs-assignment-text.h"
#include "classroom/ui/bs-classroom-window.h"
#include "lessons/model/bs-lesson-activity.h"
#include "play/model/bs-match-file.h"
#include "play/model/bs-new-match.h"
#include "play/text/bs-activity-text.h"
#include "quiz/text/bs-question-text.h"
#include "quiz/ui/bs-question-editor.h"
#include "quiz/ui/bs-skill-picker.h"
#include "text/bs-error-text.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/dialogs/bs-form-dialog.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-form.h"
#include "ui/widgets/bs-keys.h"
#include "ui/widgets/bs-menus.h"

#include <glib/gi18n.h>

#define USUAL_BITS 8
#define BITS_STEP 4
#define TYPED_LIST_HEIGHT 84

/* Each dialog uses the members that it needs. */
typedef struct
{
  BsAssignmentDraft *draft;
  guint number;
  GtkWidget *main; /* the skills, the question or the list of ticks */
  GtkWidget *bits;
  GtkWidget *level;
  GtkWidget *count;
  GtkWidget *per_pupil;
  GtkWidget *list;
  GArray *questions;         /* of BsQuestion */
  gboolean has_new_question; /* in the editor, and not yet in the list */
  GArray *codes;             /* of BsCode, one for each tick */
} Form;

static Form *
new_form (GtkWindow *window, guint number)
{
  return g_memdup2 (&(Form){ g_object_ref (bs_window_get_draft (window)), number,
                             .questions = g_array_new (FALSE, FALSE, sizeof (BsQuestion)),
                             .codes = g_array_new (FALSE, FALSE, sizeof (BsCode)) },
                    sizeof (Form));
}

static void
free_form (gpointer data)
{
  Form *form = data;

  g_object_unref (form->draft);
  g_array_unref (form->questions);
  g_array_unref (form->codes);
  g_free (form);
}

static void
ask (GtkWindow *window, Form *form, const char *heading, const char *body, GtkWidget *content,
     BsFormFunc accept)
{
  bs_ask_with_form (window, &(BsFormQuestion){ heading, body, content,
                                               form->number == 0 ? _ ("_Add") : _ ("_Apply"),
                                               accept, form, free_form });
}

static char *
explain_no_room (void)
{
  return g_strdup_printf (_ ("An assignment can have up to %u items."), BS_ASSIGNMENT_MAX_ITEMS);
}

static const BsItem *
find_item (BsAssignmentDraft *draft, guint number)
{
  return bs_assignment_get_item (bs_assignment_draft_get (draft), number);
}

static char *
explain_lesson_in_test (void)
{
  return g_strdup (_ ("A test cannot have a lesson, since a lesson gives help."));
}

static char *
put (BsAssignmentDraft *draft, guint number, BsItem item)
{
  const BsItem *old = find_item (draft, number);

  if (bs_assignment_draft_get (draft)->is_test && bs_item_is_lesson (&item))
    return explain_lesson_in_test ();
  if (old != NULL)
    {
      item.title = g_strdup (old->title);
      item.points = old->points;
    }
  return bs_assignment_draft_put (draft, number, item) ? NULL : explain_no_room ();
}

static char *
put_drawn (BsAssignmentDraft *draft, guint number, const char *const *ids, BsDrawnSet set)
{
  const BsSkills skills = bs_skills_from_ids (ids);

  if (bs_skills_count (skills) == 0)
    return g_strdup (_ ("Choose at least one skill."));
  set.skills = g_array_new (FALSE, FALSE, sizeof (BsSkill));
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skills_has (skills, skill))
      g_array_append_val (set.skills, skill);
  return put (draft, number, (BsItem){ BS_ITEM_DRAWN, .drawn = set });
}

static BsDrawnSet
usual_set (void)
{
  return (BsDrawnSet){ .bits = USUAL_BITS, .count = BS_SET_QUESTIONS, .seed = g_random_int () };
}

char *
bs_assignment_draft_add_skills (BsAssignmentDraft *draft, const char *const *ids)
{
  return put_drawn (draft, 0, ids, usual_set ());
}

static char *
accept_drawn (gpointer data)
{
  const Form *form = data;
  const BsItem *old = find_item (form->draft, form->number);
  BsDrawnSet set = old != NULL && old->kind == BS_ITEM_DRAWN ? old->drawn : usual_set ();
  g_auto (GStrv) ids = NULL;

  g_object_get (form->main, "ids", &ids, NULL);
  gtk_spin_button_update (GTK_SPIN_BUTTON (form->count));
  set.bits = BITS_STEP * (1 + gtk_drop_down_get_selected (GTK_DROP_DOWN (form->bits)));
  set.level = gtk_drop_down_get_selected (GTK_DROP_DOWN (form->level));
  set.count = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (form->count));
  set.per_pupil = gtk_switch_get_active (GTK_SWITCH (form->per_pupil));
  return put_drawn (form->draft, form->number, (const char *const *) ids, set);
}

static void
ask_for_drawn (GtkWindow *window, guint number)
{
  Form *form = new_form (window, number);
  const BsItem *old = find_item (form->draft, number);
  const BsDrawnSet set = old != NULL ? old->drawn : usual_set ();
  const gboolean is_test = bs_assignment_draft_get (form->draft)->is_test;
  GtkWidget *card = bs_form_new ();
  BsSkills skills = { 0 };

  for (guint i = 0; set.skills != NULL && i < set.skills->len; i++)
    bs_skills_add (&skills, g_array_index (set.skills, BsSkill, i));
  g_auto (GStrv) ids = bs_skills_to_ids (skills);

  form->main = bs_skill_picker_new (_ ("Choose…"));
  form->bits = bs_drop_down_new (_ ("Bits"), (const char *const[]){ "4", "8", "12", "16", NULL },
                                 set.bits / BITS_STEP - 1);
  form->level = bs_drop_down_new (
      C_ ("questions", "Level"),
      (const char *const[]){ C_ ("level of questions", "Mixed"), "1", "2", "3", NULL }, set.level);
  form->count = gtk_spin_button_new_with_range (1, BS_ITEM_MAX_QUESTIONS, 1);
  form->per_pupil = g_object_new (GTK_TYPE_SWITCH, "active", set.per_pupil || is_test, "sensitive",
                                  !is_test, NULL);
  g_object_set (form->main, "ids", ids, NULL);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (form->count), set.count);
  bs_keys_type_plainly (form->count);
  bs_form_add_row (card, _ ("Skills"), form->main);
  bs_form_add_row (card, _ ("Bits"), form->bits);
  bs_form_add_row (card, C_ ("questions", "Level"), form->level);
  bs_form_add_row (card, _ ("How many"), form->count);
  bs_form_add_row (card, _ ("Different for each pupil"), form->per_pupil);
  ask (window, form, _ ("Questions"),
       _ ("They are picked at random, on the skills that you choose."), card, accept_drawn);
}

static void list_questions (Form *form);

static void
remove_question (GtkWidget *button, Form *form)
{
  guint index = 0;

  for (GtkWidget *row = gtk_widget_get_parent (button);
       (row = gtk_widget_get_prev_sibling (row)) != NULL;)
    index++;
  g_array_remove_index (form->questions, index);
  gtk_widget_grab_focus (form->main);
  list_questions (form);
}

static void
list_questions (Form *form)
{
  /* Tab would stick at an empty list. */
  gtk_widget_set_can_focus (gtk_widget_get_ancestor (form->list, GTK_TYPE_SCROLLED_WINDOW),
                            form->questions->len > 0);
  bs_box_clear (form->list);
  for (guint i = 0; i < form->questions->len; i++)
    {
      const BsQuestion question = g_array_index (form->questions, BsQuestion, i);
      g_autofree char *sentence = bs_question_sentence (question, BS_MEDIUM_EYE);
      g_autofree char *spoken = bs_question_sentence (question, BS_MEDIUM_EAR);
      g_autofree char *text = g_strdup_printf ("%u. %s", i + 1, sentence);
      GtkWidget *row = bs_add (form->list, bs_styled (bs_row_new (6), "compact"));

      g_object_set (bs_add (row, bs_ellipsized (bs_label_new (text, "small"))), "hexpand", TRUE,
                    "max-width-chars", 1, "margin-start", 8, NULL);
      GtkWidget *button = bs_add (
          row, bs_styled (bs_icon_button_new ("edit-delete-symbolic", _ ("Remove"), NULL), "flat"));

      bs_set_accessible_description (button, spoken);
      g_signal_connect (button, "clicked", G_CALLBACK (remove_question), form);
    }
}

static gboolean
take_question (Form *form)
{
  BsQuestion question;

  if (!bs_question_editor_get_question (BS_QUESTION_EDITOR (form->main), &question))
    return FALSE;
  if (bs_questions_count (form->questions, question) == 0)
    g_array_append_val (form->questions, question);
  form->has_new_question = FALSE;
  list_questions (form);
  return TRUE;
}

/* The field is left selected, so that the next number can be typed over it. */
static void
on_question_entered (Form *form)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (form->main));

  if (!take_question (form) || focus == NULL)
    return;
  g_autofree char *count = g_strdup_printf (
      ngettext ("%u question in the list", "%u questions in the list", form->questions->len),
      form->questions->len);

  bs_set_accessible_description (GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus,
                                 count);
  if (GTK_IS_TEXT (focus))
    gtk_editable_select_region (GTK_EDITABLE (focus), 0, -1);
}

static void
on_question_edited (Form *form)
{
  form->has_new_question = TRUE;
}

static char *
accept_typed (gpointer data)
{
  Form *form = data;

  /* Include a question that was typed but not yet added to the list. */
  if ((form->has_new_question || form->questions->len == 0) && !take_question (form))
    return g_strdup (_ ("Mend the question first."));
  if (form->questions->len > BS_ITEM_MAX_QUESTIONS)
    return g_strdup_printf (_ ("An item can have up to %u questions."), BS_ITEM_MAX_QUESTIONS);
  return put (form->draft, form->number,
              (BsItem){ BS_ITEM_TYPED, .questions = g_array_copy (form->questions) });
}

static void
ask_for_typed (GtkWindow *window, guint number)
{
  Form *form = new_form (window, number);
  const BsItem *item = find_item (form->draft, form->number);
  GtkWidget *content = bs_column_new (8);

  form->main = bs_add (content, bs_question_editor_new ());
  form->list = bs_column_new (0);
  GtkWidget *below = bs_add (content, bs_row_new (8));

  g_object_set (bs_add (below, bs_framed_list_new (form->list, _ ("Your Own Questions"))),
                "min-content-height", TYPED_LIST_HEIGHT, "min-content-width", -1, "hexpand", TRUE,
                NULL);
  GtkWidget *another = bs_button_new (_ ("Add to the _List"), NULL);

  gtk_box_prepend (GTK_BOX (below), another);
  if (item != NULL)
    g_array_append_vals (form->questions, item->questions->data, item->questions->len);
  list_questions (form);
  g_signal_connect_swapped (another, "clicked", G_CALLBACK (on_question_entered), form);
  g_signal_connect_swapped (form->main, "activate", G_CALLBACK (on_question_entered), form);
  g_signal_connect_swapped (form->main, "changed", G_CALLBACK (on_question_edited), form);
  ask (window, form, _ ("Your Own Questions"), NULL, content, accept_typed);
}

void
bs_ask_for_drawn_item (GtkWindow *window)
{
  ask_for_drawn (window, 0);
}

void
bs_ask_for_typed_item (GtkWindow *window)
{
  ask_for_typed (window, 0);
}

void
bs_ask_to_change_item (GtkWindow *window, guint number)
{
  const BsItem *item = find_item (bs_window_get_draft (window), number);

  if (item != NULL && item->kind == BS_ITEM_DRAWN)
    ask_for_drawn (window, number);
  else if (item != NULL && item->kind == BS_ITEM_TYPED)
    ask_for_typed (window, number);
}

static char *
accept_ticks (gpointer data)
{
  const Form *form = data;
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (BsCode));
  guint index = 0;

  for (GtkWidget *tick = gtk_widget_get_first_child (form->main); tick != NULL;
       tick = gtk_widget_get_next_sibling (tick))
    {
      if (!GTK_IS_CHECK_BUTTON (tick))
        continue;
      if (gtk_check_button_get_active (GTK_CHECK_BUTTON (tick)))
        g_array_append_val (chosen, g_array_index (form->codes, BsCode, index));
      index++;
    }
  if (chosen->len == 0)
    return g_strdup (_ ("Tick at least one."));
  if (bs_assignment_draft_get (form->draft)->items->len + chosen->len > BS_ASSIGNMENT_MAX_ITEMS)
    return explain_no_room ();
  for (guint i = 0; i < chosen->len; i++)
    bs_assignment_draft_put (form->draft, 0,
                             (BsItem){ BS_ITEM_CODE, .code = g_array_index (chosen, BsCode, i) });
  return NULL;
}

static void
add_tick (Form *form, BsCode code, const char *title)
{
  bs_set_accessible_name (bs_add (form->main, gtk_check_button_new_with_label (title)), title);
  g_array_append_val (form->codes, code);
}

static void
add_heading (Form *form, const char *text)
{
  g_object_set (bs_add (form->main, bs_label_new (text, "strong")), "margin-start", 6, "margin-top",
                6, NULL);
}

void
bs_ask_for_game_items (GtkWindow *window)
{
  Form *form = new_form (window, 0);
  g_autoptr (GArray) offers = g_array_new (FALSE, FALSE, sizeof (BsItemOffer));

  form->main = bs_column_new (0);
  bs_keys_walk_list (form->main);
  for (const BsActivity *const *each = bs_activities; *each != NULL; each++)
    if (bs_activity_text_of (*each)->add_offers != NULL)
      bs_activity_text_of (*each)->add_offers (offers);
  for (guint i = 0; i < offers->len; i++)
    {
      const BsItemOffer *offer = &g_array_index (offers, BsItemOffer, i);
      g_autofree char *title = bs_item_title (&(BsItem){ BS_ITEM_CODE, .code = offer->code });

      if (offer->heading != NULL)
        add_heading (form, offer->heading);
      add_tick (form, offer->code, title);
    }
  ask (window, form, _ ("Games and Drills"),
       _ ("Pupils can play them even if they have not got that far."),
       bs_framed_list_new (form->main, _ ("Games and Drills")), accept_ticks);
}

void
bs_ask_for_lesson_items (GtkWindow *window)
{
  Form *form = new_form (window, 0);

  form->main = bs_column_new (0);
  bs_keys_walk_list (form->main);
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      if (skill == 0 || bs_skill_get_topic (skill) != bs_skill_get_topic (skill - 1))
        add_heading (form, bs_topic_name (bs_skill_get_topic (skill)));
      add_tick (form, bs_lesson_code (skill), bs_skill_name (skill));
    }
  ask (window, form, _ ("Lessons"),
       _ ("Each takes about five minutes, and gives a point for each of three levels that the "
          "pupil reaches without help."),
       bs_framed_list_new (form->main, _ ("Lessons")), accept_ticks);
}

static char *
accept_code (GtkWindow *window, const char *text, const char *unused)
{
  g_autoptr (GError) error = NULL;
  BsItem item = { BS_ITEM_CODE };

  return bs_code_accept (text, &item.code, &error) ? put (bs_window_get_draft (window), 0, item)
                                                   : bs_error_text (error);
}

void
bs_ask_for_code_item (GtkWindow *window)
{
  bs_ask_for_text (
      window,
      &(BsTextQuestion){
          .heading = _ ("Enter a Code"),
          .body = _ ("Copy Code, in the main menu, gives the code of whatever is being played."),
          .field_name = _ ("Code"),
          .accept = _ ("_Add"),
          .is_code = TRUE,
          .func = accept_code });
}

static char *
accept_points (GtkWindow *window, const char *typed, const char *item_number)
{
  g_autofree char *text = g_strstrip (g_strdup (typed));
  guint64 points = 0;

  if (*text != '\0' && !g_ascii_string_to_unsigned (text, 10, 1, BS_ITEM_MAX_POINTS, &points, NULL))
    return g_strdup_printf (_ ("Type a whole number from 1 to %u."), BS_ITEM_MAX_POINTS);
  bs_assignment_draft_set_points (bs_window_get_draft (window),
                                  g_ascii_strtoull (item_number, NULL, 10), points);
  return NULL;
}

void
bs_ask_for_points (GtkWindow *window, guint number)
{
  const BsItem *item = find_item (bs_window_get_draft (window), number);

  if (item == NULL)
    return;

  g_autofree char *points = g_strdup_printf ("%u", bs_item_get_points (item));
  g_autofree char *item_number = g_strdup_printf ("%u", number);

  bs_ask_for_text (
      window,
      &(BsTextQuestion){
          .heading = _ ("Points"),
          .body = _ (
              "A mark is the share of all the points that a pupil earns. Left empty, a question is "
              "worth one and anything else three."),
          .field_name = _ ("Points"),
          .initial = points,
          .accept = _ ("_Apply"),
          .subject = item_number,
          .func = accept_points });
}

char *
bs_assignment_draft_add_file (BsAssignmentDraft *draft, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsAssignment) other = bs_assignment_load (path, &error);
  const BsAssignment *own = bs_assignment_draft_get (draft);

  /* An empty draft takes the other's mode too. */
  if (other != NULL && own->is_test && own->items->len > 0 && bs_assignment_has_lesson (other))
    return explain_lesson_in_test ();
  if (other != NULL)
    return bs_assignment_draft_take_in (draft, other) ? NULL : explain_no_room ();
  if (!g_error_matches (error, BS_ERROR, BS_ERROR_NOT_AN_ASSIGNMENT))
    return bs_open_error_text (path, error);
  g_clear_error (&error);
  g_autoptr (BsMatch) level = bs_match_load (path, &error);

  return level != NULL ? put (draft, 0, bs_item_new_level (level))
                       : bs_open_error_text (path, error);
}
