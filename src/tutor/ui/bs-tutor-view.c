#include "tutor/ui/bs-tutor-view.h"

#include "play/text/bs-speech.h"
#include "quiz/text/bs-question-text.h"
#include "sound/ui/bs-sound.h"
#include "tutor/text/bs-advice.h"
#include "tutor/text/bs-question-blanks.h"
#include "tutor/ui/bs-advice-card.h"
#include "tutor/ui/bs-copybook-view.h"
#include "tutor/ui/bs-keypad.h"
#include "ui/widgets/bs-choices.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-keys.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

#define METHODS_KEY "tutor-methods"
/* A second Enter straight after the last blank must not dismiss the finished working. */
#define GUARD_TIME (G_USEC_PER_SEC / 2)

struct _BsTutorView
{
  GtkBox parent;

  GtkWidget *heading, *question, *methods, *progress, *keypad, *speaker;
  GtkWidget *hint, *check, *back, *next, *onward;
  BsCopybookView *paper;
  BsAdviceCard *card;

  BsTutor *tutor;
  BsTutorMode mode;
  GSettings *settings;
  gboolean has_onward;
  const char *praise; /* or NULL */
  gint64 finished_at;
};

G_DEFINE_FINAL_TYPE (BsTutorView, bs_tutor_view, GTK_TYPE_BOX)

static guint changed_signal, onward_signal;

static gboolean
is_done (BsTutorView *self)
{
  return bs_tutor_get_blank (self->tutor) == NULL;
}

static gboolean
is_writing (BsTutorView *self)
{
  return self->mode == BS_TUTOR_WRITE && !is_done (self);
}

static gboolean
bs_tutor_view_grab_focus (GtkWidget *widget)
{
  BsTutorView *self = BS_TUTOR_VIEW (widget);

  return gtk_widget_grab_focus (is_writing (self) ? GTK_WIDGET (self->paper) : self->speaker);
}

/* A screen reader speaks only the name of what has the focus. */
static void
speak (BsTutorView *self, const char *first, const char *second)
{
  const BsBlank *blank = is_writing (self) ? bs_tutor_get_blank (self->tutor) : NULL;
  g_autofree char *marked = g_strjoin (" ", first, second, NULL);
  /* A hint often quotes what the blank's description says, which need not be heard twice. */
  const char *seen = blank != NULL && blank->seen != NULL && strstr (marked, blank->seen) == NULL
                         ? blank->seen
                         : NULL;
  g_autofree char *whole =
      g_strjoin (" ", marked, blank != NULL ? blank->prompt : NULL, seen, NULL);
  g_autofree char *all = g_strstrip (bs_sentence (whole, BS_MEDIUM_EAR));

  bs_say_name (self->speaker, all);
  if (blank != NULL)
    bs_say_name (bs_copybook_view_get_entry (self->paper), all);
}

static void
show_controls (BsTutorView *self)
{
  const BsBlank *blank = is_writing (self) ? bs_tutor_get_blank (self->tutor) : NULL;
  const guint position = bs_tutor_get_position (self->tutor);
  const gboolean is_example = self->mode == BS_TUTOR_WATCH;
  /* In an example each press is a step. In writing, a digit and its carry make one. */
  const guint step = is_example ? position : bs_tutor_count_steps (self->tutor, position + 1);
  const guint n_steps =
      is_example ? bs_tutor_count (self->tutor) : bs_tutor_count_steps (self->tutor, G_MAXUINT);

  bs_label_take_text (self->progress,
                      step == 0 ? g_strdup ("")
                                : g_strdup_printf (_ ("Step %1$u of %2$u"), step, n_steps));
  gtk_widget_set_sensitive (self->methods, is_example || blank != NULL);
  gtk_widget_set_visible (self->keypad, blank != NULL);
  gtk_widget_set_visible (self->hint, blank != NULL);
  gtk_widget_set_visible (self->check, blank != NULL && !blank->entry.is_one_key);
  gtk_widget_set_visible (self->back, is_example);
  gtk_widget_set_sensitive (self->back, position > 0);
  gtk_widget_set_visible (self->next, is_example && !is_done (self));
  gtk_widget_set_visible (self->onward, self->has_onward && is_done (self));
  if (blank != NULL)
    bs_keypad_show (self->keypad, self->paper, &blank->entry);
}

static char *
read_out (const BsTable *table, guint position)
{
  g_autofree char *rows = bs_table_write (table, position, BS_MEDIUM_EAR);

  return g_strdup_printf ("%s:%s.", table->caption, g_strdelimit (rows, "\n", ';'));
}

/* The heading can take the focus, and reads out all that is written so far. */
static void
describe_paper (BsTutorView *self)
{
  const BsBlanks *blanks = bs_tutor_get_blanks (self->tutor);
  const guint position = bs_tutor_get_position (self->tutor);
  g_autofree char *sentence = bs_question_sentence (blanks->question, BS_MEDIUM_EAR);
  g_autoptr (GString) text = g_string_new (sentence);

  for (guint i = 0; i < blanks->tables->len; i++)
    {
      const BsTable *table = blanks->tables->pdata[i];
      g_autofree char *rows = table->from <= position ? read_out (table, position) : NULL;

      if (rows != NULL)
        g_string_append_printf (text, " %s", rows);
    }
  bs_set_accessible_name (self->heading, text->str);
}

/* The spoken caption and reason of @table. The answer is read off the table before it, so the last
 * table starts by repeating that one. */
static char *
introduce (const BsTable *table)
{
  const GPtrArray *tables = table->blanks->tables;
  g_autofree char *own = g_strjoin (". ", table->caption, table->why, NULL);

  if (tables->len < 2 || table->from + 1 < table->blanks->list->len)
    return g_steal_pointer (&own);

  g_autofree char *before = read_out (tables->pdata[tables->len - 2], table->from);
  return g_strjoin (" ", before, own, NULL);
}

static void
show_example_step (BsTutorView *self)
{
  const guint position = bs_tutor_get_position (self->tutor);
  const BsBlank *blank = bs_tutor_get_blanks (self->tutor)->list->pdata[MAX (position, 1) - 1];
  const BsTable *table = blank->table;
  const char *reason = position > 0 ? blank->hints[blank->n_hints - 1] : NULL;
  g_autofree char *start =
      blank->index == table->from && position != 1 ? introduce (table) : g_strdup ("");
  g_autofree char *sentence = bs_question_sentence (table->blanks->question, BS_MEDIUM_EAR);

  bs_advice_card_show (
      self->card, (BsAdvice){ table->caption, table->why, position > 0 ? blank : NULL, reason });
  if (position == 0)
    speak (self, sentence, start);
  else
    speak (self, start, reason);
}

/* @is_new means that the working has just appeared; otherwise the last entry was right. */
static void
show_open_blank (BsTutorView *self, gboolean is_new)
{
  const BsBlank *blank = bs_tutor_get_blank (self->tutor);
  const BsTable *table = blank->table;
  g_autofree char *sentence = bs_question_sentence (table->blanks->question, BS_MEDIUM_EAR);
  g_autofree char *start = is_new || blank->index == table->from ? introduce (table) : NULL;

  bs_advice_card_show (self->card,
                       (BsAdvice){ table->caption, table->why, .question = blank->prompt });
  speak (self, is_new ? sentence : _ ("Right."), start);
}

static void
show_position (BsTutorView *self, gboolean is_new)
{
  const gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  if (self->mode == BS_TUTOR_WATCH)
    show_example_step (self);
  else if (!is_done (self))
    show_open_blank (self, is_new);
  else
    {
      const BsQuestion question = bs_tutor_get_blanks (self->tutor)->question;
      g_auto (BsQuestionText) text = bs_question_text (question);
      const char *praise = self->praise != NULL ? self->praise : bs_tutor_praise (self->tutor);

      bs_advice_card_show (
          self->card, (BsAdvice){ _ ("Correct"), praise, .equation = text.solved, .mood = "done" });
      g_autofree char *spoken = bs_verdict_spoken (question, bs_question_solve (question));

      speak (self, spoken, praise);
    }
  /* Move the focus before the widget that has it is hidden. */
  if (had_focus && !is_writing (self))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  bs_copybook_view_update (self->paper);
  show_controls (self);
  describe_paper (self);
}

static void
show_move (BsTutorView *self)
{
  self->finished_at = g_get_monotonic_time ();
  show_position (self, FALSE);
  g_signal_emit (self, changed_signal, 0);
}

static void
show_advice (BsTutorView *self, const BsBlank *blank, const char *text, gboolean is_wrong)
{
  g_autofree char *heading = bs_blank_advise (blank, text, BS_MEDIUM_EYE);
  g_autofree char *spoken = bs_blank_advise (blank, text, BS_MEDIUM_EAR);
  char *stop = strstr (heading, ". ");

  if (stop != NULL)
    *stop = '\0';
  /* Advice that ends in a question needs no other. */
  bs_advice_card_show (
      self->card, (BsAdvice){ heading, stop != NULL ? stop + 2 : NULL, is_wrong ? blank : NULL,
                              g_str_has_suffix (spoken, "?") ? NULL : blank->prompt, "advising" });
  bs_copybook_view_refuse (self->paper, text, is_wrong);
  speak (self, spoken, NULL);
}

static void
on_entered (BsTutorView *self, const char *text)
{
  const BsBlank *blank = bs_tutor_get_blank (self->tutor);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  /* Many press Enter after a key that needed none, or a space between groups of bits. */
  if (text[strspn (text, " ")] == '\0')
    return;

  const BsEntryVerdict verdict = bs_tutor_enter (self->tutor, text);
  if (verdict == BS_ENTRY_RIGHT)
    {
      const BsBlank *next = bs_tutor_get_blank (self->tutor);

      /* Copying out what was just written teaches nothing, so the tutor does it. */
      if (next != NULL && next->is_copy)
        bs_tutor_enter (self->tutor, next->entry.right.text);
      bs_sound_play (is_done (self) ? BS_SOUND_RIGHT : BS_SOUND_TICK);
      show_move (self);
      return;
    }
  show_advice (self, blank, text, verdict == BS_ENTRY_WRONG);
  if (verdict == BS_ENTRY_WRONG)
    {
      bs_sound_play (BS_SOUND_SLIP);
      g_signal_emit (self, changed_signal, 0);
    }
}

static void
on_check_clicked (BsTutorView *self)
{
  bs_copybook_view_submit (self->paper);
}

static void
on_hint_clicked (BsTutorView *self)
{
  const BsBlank *blank = bs_tutor_get_blank (self->tutor);
  const guint before = bs_tutor_count_hints_taken (self->tutor);
  const char *hint = bs_tutor_hint (self->tutor);
  const guint taken = bs_tutor_count_hints_taken (self->tutor);
  g_autofree char *heading = g_strdup_printf (_ ("Hint %1$u of %2$u"), taken, blank->n_hints);

  bs_advice_card_show (
      self->card, (BsAdvice){ heading, hint, taken > 1 ? blank : NULL, blank->prompt, "hinting" });
  speak (self, hint, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (taken > before)
    g_signal_emit (self, changed_signal, 0);
}

static void
on_next_clicked (BsTutorView *self)
{
  if (is_done (self))
    return;
  bs_tutor_give (self->tutor, bs_tutor_get_position (self->tutor) + 1);
  show_move (self);
}

static void
on_back_clicked (BsTutorView *self)
{
  bs_tutor_give (self->tutor, MAX (bs_tutor_get_position (self->tutor), 1) - 1);
  show_move (self);
}

static void
on_onward_clicked (BsTutorView *self)
{
  if (self->has_onward && g_get_monotonic_time () - self->finished_at > GUARD_TIME)
    g_signal_emit (self, onward_signal, 0);
}

static gboolean
on_key (BsTutorView *self, guint key, guint keycode, GdkModifierType held)
{
  const BsBlank *blank = is_writing (self) ? bs_tutor_get_blank (self->tutor) : NULL;
  const gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
  const gboolean is_example = self->mode == BS_TUTOR_WATCH;

  if ((held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    bs_copybook_view_scroll (self->paper, key == GDK_KEY_Page_Up ? -2 : 2);
  else if (key == GDK_KEY_question && blank != NULL
           && strchr (blank->entry.right.text, '?') == NULL)
    on_hint_clicked (self);
  else if (!gtk_widget_is_focus (self->speaker))
    return FALSE;
  else if (is_enter && is_done (self))
    on_onward_clicked (self);
  else if (is_example && (is_enter || key == GDK_KEY_Right || key == GDK_KEY_space))
    on_next_clicked (self);
  else if (is_example && key == GDK_KEY_Left)
    on_back_clicked (self);
  else
    return FALSE;
  return TRUE;
}

static void
on_method_chosen (BsTutorView *self, GVariant *id, GSimpleAction *action)
{
  if (g_str_equal (g_variant_get_string (id, NULL), bs_tutor_get_method (self->tutor)))
    return;
  g_simple_action_set_state (action, id);
  bs_tutor_change_method (self->tutor, g_variant_get_string (id, NULL));
  if (self->mode == BS_TUTOR_WATCH)
    bs_tutor_give (self->tutor, 0);
  g_settings_set_strv (self->settings, METHODS_KEY,
                       (const char *const *) bs_tutor_get_blanks (self->tutor)->liked);
  bs_copybook_view_set_tutor (self->paper, self->tutor, self->mode == BS_TUTOR_WATCH);
  show_position (self, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
offer_methods (BsTutorView *self)
{
  const BsBlanks *blanks = bs_tutor_get_blanks (self->tutor);
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
      "method", G_VARIANT_TYPE_STRING, g_variant_new_string (bs_tutor_get_method (self->tutor)));
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);
  BsChoice choices[BS_MAX_CHOICES + 1] = { 0 };

  for (guint i = 0; i < blanks->n_methods; i++)
    {
      g_ptr_array_add (values, g_strdup_printf ("'%s'", blanks->methods[i].id));
      choices[i] = (BsChoice){ blanks->methods[i].name, values->pdata[i] };
    }
  g_signal_connect_swapped (action, "change-state", G_CALLBACK (on_method_chosen), self);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "tutor", G_ACTION_GROUP (group));
  bs_add (self->methods,
          bs_styled (bs_choices_new (_ ("Method"), "tutor.method", choices), "compact small"));
  gtk_widget_show (self->methods);
}

BsTutor *
bs_tutor_view_make_tutor (BsQuestion question, GSettings *settings)
{
  g_auto (GStrv) liked = g_settings_get_strv (settings, METHODS_KEY);

  return bs_tutor_new_for_question (question, (const char *const *) liked);
}

GtkWidget *
bs_tutor_view_new (BsTutor *tutor, BsTutorMode mode, GSettings *settings)
{
  BsTutorView *self = g_object_new (BS_TYPE_TUTOR_VIEW, NULL);
  const BsBlanks *blanks = bs_tutor_get_blanks (tutor);

  self->tutor = tutor;
  self->mode = mode;
  self->settings = g_object_ref (settings);
  bs_label_take_text (self->question, bs_question_sentence (blanks->question, BS_MEDIUM_EYE));
  if (blanks->n_methods > 0)
    offer_methods (self);
  bs_copybook_view_set_tutor (self->paper, tutor, mode == BS_TUTOR_WATCH);
  show_position (self, TRUE);
  return GTK_WIDGET (self);
}

BsTutor *
bs_tutor_view_get_tutor (BsTutorView *self)
{
  return self->tutor;
}

void
bs_tutor_view_set_onward (BsTutorView *self, const char *label)
{
  self->has_onward = TRUE;
  gtk_button_set_label (GTK_BUTTON (self->onward), label);
  bs_set_accessible_mnemonic (self->onward, label);
  show_controls (self);
}

void
bs_tutor_view_set_praise (BsTutorView *self, const char *praise)
{
  if (praise == self->praise)
    return;
  self->praise = praise;
  if (is_done (self))
    show_position (self, FALSE);
}

void
bs_tutor_view_add_tool (BsTutorView *self, GtkWidget *button)
{
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->hint)), button, self->hint);
  g_object_bind_property (self->hint, "visible", button, "visible", G_BINDING_SYNC_CREATE);
}

static void
bs_tutor_view_finalize (GObject *object)
{
  BsTutorView *self = BS_TUTOR_VIEW (object);

  bs_tutor_free (self->tutor);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (bs_tutor_view_parent_class)->finalize (object);
}

static void
bs_tutor_view_class_init (BsTutorViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bs_tutor_view_finalize;
  widget_class->grab_focus = bs_tutor_view_grab_focus;
  changed_signal = g_signal_new ("changed", BS_TYPE_TUTOR_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  onward_signal = g_signal_new ("onward", BS_TYPE_TUTOR_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  g_type_ensure (BS_TYPE_ADVICE_CARD);
  g_type_ensure (BS_TYPE_COPYBOOK_VIEW);
  g_type_ensure (BS_TYPE_READABLE);
  bs_widget_class_set_template (widget_class, "bs-tutor-view.ui");
  gtk_widget_class_bind_template_child (widget_class, BsTutorView, heading);
  gtk_widget_class_bind_template_child (widget_class, BsTutorView, question);
  gtk_widget_class_bind_template_child (widget_class, BsTutorView, methods);
  gtk_widget_class_bind_template_child (widget_class, BsTutorView, progress);
  gtk_widget_class_bind_template_child (widget_class, BsTutorView, keypad);
  gtk_widget_class_bind_template_child (widget_class, BsTutorView, speaker);
  gtk_widget_class_bind_template_child (widget_class, BsTutorView, hint);
  gtk_widget_class_bind_template_child (widget_class, BsTutorView, check);
  gtk_widget_class_bind_template_child (widget_class, BsTutorView, back);
  gtk_widget_class_bind_template_child (widget_class, BsTutorView, next);
  gtk_widget_class_bind_template_child (widget_class, BsTutorView, onward);
  gtk_widget_class_bind_template_child (widget_class, BsTutorView, paper);
  gtk_widget_class_bind_template_child (widget_class, BsTutorView, card);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_check_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_hint_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_back_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_onward_clicked);
}

static void
bs_tutor_view_init (BsTutorView *self)
{
  bs_widget_init_template (self);
  bs_keys_capture (GTK_WIDGET (self), G_CALLBACK (on_key));
}
