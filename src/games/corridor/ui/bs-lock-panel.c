#include "games/corridor/ui/bs-lock-panel.h"

#include "games/corridor/model/bs-lock-retry.h"
#include "games/corridor/text/bs-corridor-speech.h"
#include "games/corridor/ui/bs-bit-tiles.h"
#include "games/corridor/ui/bs-lock-screen.h"
#include "games/corridor/ui/bs-slip-line.h"
#include "quiz/text/bs-question-text.h"
#include "quiz/ui/bs-verdict.h"
#include "sound/ui/bs-sound.h"
#include "topics/conversion/bs-conversion.h"
#include "ui/widgets/bs-clamp.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-keypads.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

/* A byte, or three octal digits. */
#define MOST_SWITCHES 9
#define FIELD_WIDTH 360
#define KEY_WIDTH 56
/* The keyboard is as wide as this many digit keys. */
#define KEYBOARD_KEYS 8

struct _BsLockPanel
{
  GtkBox parent;

  BsNumberField *field;
  BsBitTiles *switches; /* NULL unless the answer is a few bits */
};

G_DEFINE_FINAL_TYPE (BsLockPanel, bs_lock_panel, GTK_TYPE_BOX)

/* A short binary answer gets switches, as a move does. Returns how many, or 0. */
static guint
make_switches (BsLockPanel *self, BsQuestion question, BsAid aid)
{
  const BsAnswerFormat format = bs_question_get_format (question);
  const gboolean is_pattern = format.type == &bs_pattern_type;
  BsConversion conversion;
  const BsBase given = bs_skill_as_conversion (bs_question_get_skill (question), &conversion)
                           ? conversion.from
                           : BS_BASE_DEC;
  const guint group = bs_bit_tiles_group_for (given);
  /* Rounded up to whole groups, so that the switches do not reveal the answer's length. */
  const guint n_bits =
      is_pattern ? format.width
                 : (strlen (bs_question_solve (question).text) + group - 1) / group * group;

  if (format.base != BS_BASE_BIN || (!is_pattern && format.type != &bs_number_type)
      || n_bits > MOST_SWITCHES)
    return 0;

  g_autofree char *skill = bs_skill_id (bs_question_get_skill (question));
  self->switches =
      bs_bit_tiles_new_switches (self->field, BS_BASE_BIN, n_bits, group, is_pattern ? n_bits : 1);
  if (g_str_equal (skill, "signed/twos") || g_str_equal (skill, "shifts/arithmetic"))
    bs_bit_tiles_make_signed (self->switches);
  /* A pattern's places may be worth something else, as a sign bit is. */
  bs_bit_tiles_show_weights (self->switches, aid != BS_AID_NONE && !is_pattern);
  /* The switches show the same place values. */
  if (!is_pattern && given == BS_BASE_DEC)
    bs_number_field_set_aid (self->field, NULL);
  return n_bits;
}

/* Each digit that cuts the key has its chord, as a switch has its pitch. */
static void
sound_last_digit (BsNumberField *field)
{
  const char *text = bs_number_field_get_text (field);
  const int digit = *text != '\0' ? g_ascii_xdigit_value (text[strlen (text) - 1]) : 0;

  if (digit > 0)
    bs_sound_play_number (digit, 0);
  else if (*text != '\0')
    bs_sound_play (BS_SOUND_TICK);
}

static GtkWidget *
make_deck (BsLockPanel *self, BsQuestion question, BsAid aid)
{
  const BsAnswerFormat format = bs_question_get_format (question);
  GtkWidget *row = bs_row_new (18);
  guint n_keys = make_switches (self, question, aid);

  if (self->switches != NULL)
    bs_add (row, GTK_WIDGET (self->switches));
  else if (format.type == &bs_number_type)
    {
      gtk_widget_set_hexpand (
          bs_add (row, bs_digit_keys_new (bs_number_field_take_keys (self->field), format.base)),
          TRUE);
      n_keys = bases[format.base].radix / 2 + 1;
    }
  else if (bs_keyboard_suits (format))
    {
      gtk_widget_set_hexpand (
          bs_add (row, bs_keyboard_new (bs_number_field_take_keys (self->field))), TRUE);
      n_keys = KEYBOARD_KEYS;
    }
  if (self->switches == NULL)
    g_signal_connect (self->field, "edited", G_CALLBACK (sound_last_digit), NULL);
  g_object_set (bs_add (row, GTK_WIDGET (self->field)), "hexpand", n_keys == 0, NULL);
  return bs_styled (bs_clamp_new (row, FIELD_WIDTH + KEY_WIDTH * (int) MAX (n_keys, 2)), "deck");
}

static const char *
word_stakes (BsMatch *match, BsQuestion question)
{
  if (!bs_match_forgives_lock (match) && !bs_lock_shows_key (question))
    return _ ("A wrong answer sets off the alarm.");
  if (!bs_match_forgives_lock (match))
    return _ ("Your answer cuts the key. A wrong one sets off the alarm.");
  if (bs_match_was_helped (match))
    return _ ("Your answer cuts the key. Try as often as you like.");
  return _ (
      "You made it! Your answer cuts the key. If it fits first time, you keep the third star.");
}

BsLockPanel *
bs_lock_panel_new (BsMatch *match, const BsMiss *miss, BsAid aid)
{
  BsCorridor *position = BS_CORRIDOR (bs_match_get_position (match));
  BsLockPanel *self =
      g_object_new (BS_TYPE_LOCK_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  const BsQuestion question = bs_corridor_current_question (position);
  g_auto (BsQuestionText) text = bs_question_text (question);
  const char *aid_text = aid != BS_AID_NONE ? text.aid : NULL;
  g_autofree char *verdict = bs_miss_spoken (miss);
  g_autofree char *name = bs_lock_spoken (position, verdict, aid_text);
  GtkWidget *radio = bs_add (GTK_WIDGET (self), bs_styled (bs_row_new (10), "radio"));

  bs_styled (GTK_WIDGET (self), "unlock");
  self->field = bs_number_field_new_for_question (question, name, _ ("_Unlock"));
  bs_number_field_set_aid (self->field, bs_lock_shows_tiles (question, aid) ? NULL : aid_text);
  gtk_widget_set_vexpand (radio, TRUE);
  bs_add (radio, bs_sprite_new (BS_ART_LOCK_CLOSED, 30));
  if (miss->happened)
    bs_add (radio,
            bs_slip_line_new (miss, bs_match_get_notes (match)->retries > 0 ? _ ("Previous try")
                                                                            : _ ("Target missed")));
  else
    gtk_widget_set_hexpand (bs_add (radio, bs_paragraph_new (word_stakes (match, question), NULL)),
                            TRUE);
  bs_add (GTK_WIDGET (self), make_deck (self, question, aid));
  return self;
}

BsNumberField *
bs_lock_panel_get_field (BsLockPanel *self)
{
  return self->field;
}

gboolean
bs_lock_panel_press (BsLockPanel *self, gunichar key)
{
  return self->switches != NULL && bs_bit_tiles_press (self->switches, key);
}

static void
bs_lock_panel_class_init (BsLockPanelClass *klass)
{
}

static void
bs_lock_panel_init (BsLockPanel *self)
{
}
