#include "games/corridor/ui/bs-lock-screen.h"

#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/campaign/text/bs-heist-text.h"
#include "games/corridor/rules/bs-corridor-lock.h"
#include "games/corridor/text/bs-corridor-text.h"
#include "games/corridor/ui/bs-bit-tiles.h"
#include "games/corridor/ui/bs-keyway.h"
#include "quiz/ui/bs-verdict.h"
#include "topics/conversion/bs-conversion.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

#define MOST_TILES 8
#define LINE_CHARS 34
#define STAR_SIZE 40
/* A question with more characters leaves no room for the key. */
#define MOST_BESIDE_KEY 40

static void
add_line (GtkWidget *screen, const char *text, const char *style)
{
  gtk_label_set_max_width_chars (
      GTK_LABEL (bs_add (screen, bs_centred (bs_paragraph_new (text, style)))), LINE_CHARS);
}

static GtkWidget *
make_locks (BsCorridor *position)
{
  g_autofree char *title = bs_corridor_lock_title (position);
  GtkWidget *row = bs_row_new (2);

  for (guint i = 0; i < bs_corridor_get_terms (position)->n_locks; i++)
    bs_add (row, bs_sprite_new (i < bs_corridor_get_locks_opened (position) ? BS_ART_LOCK_OPEN
                                                                            : BS_ART_LOCK_CLOSED,
                                22));
  gtk_widget_set_margin_start (bs_add (row, bs_label_new (title, "small")), 6);
  gtk_widget_set_halign (row, GTK_ALIGN_CENTER);
  return row;
}

/* "8 + 0 + 2 + 1 = ?" */
static char *
write_sum (guint64 value)
{
  GString *sum = g_string_new (NULL);

  for (guint weight = 1U << (g_bit_storage (value) - 1); weight > 0; weight /= 2)
    g_string_append_printf (sum, sum->len > 0 ? " + %u" : "%u", (guint) value & weight);
  return g_string_free (g_string_append (sum, " = ?"), FALSE);
}

gboolean
bs_lock_shows_tiles (BsQuestion question, BsAid aid)
{
  BsConversion conversion;

  if (aid == BS_AID_NONE || !bs_skill_as_conversion (bs_question_get_skill (question), &conversion)
      || !bs_conversion_equal (conversion, (BsConversion){ BS_BASE_BIN, BS_BASE_DEC }))
    return FALSE;

  const guint64 value = bs_question_as_conversion (question).value;

  return value > 0 && value < 1 << MOST_TILES;
}

/* They look like the switches of a move, which a beginner already knows. */
static void
add_tiles (GtkWidget *screen, guint64 value, BsAid aid)
{
  BsBitTiles *tiles = bs_bit_tiles_new (g_bit_storage (value), 4, "lock");
  g_autofree char *sum = write_sum (value);
  GtkWidget *row = bs_add (screen, bs_row_new (14));

  gtk_widget_set_halign (row, GTK_ALIGN_CENTER);
  bs_bit_tiles_set_value (tiles, value);
  bs_add (row, GTK_WIDGET (tiles));
  if (aid == BS_AID_FULL)
    bs_add (row, bs_label_new (sum, "heading-2"));
}

static void
add_heading (GtkWidget *screen, BsMatch *match, gboolean was_forgiven)
{
  BsCorridor *position = BS_CORRIDOR (bs_match_get_position (match));

  if (bs_corridor_get_terms (position)->n_locks > 1)
    bs_add (screen, make_locks (position));
  else if (was_forgiven)
    add_line (screen,
              bs_match_get_notes (match)->task.assignment != NULL
                  ? _ ("Not right the first time. Try this one.")
                  : _ ("That was not it. Here is a new one."),
              "strong wrong");
  else if (bs_corridor_get_board (position)->kit.card_bits > 0 && bs_heist_of_match (match) != 0
           && !bs_lock_is_drawn (&bs_corridor_get_terms (position)->locks[0]))
    add_line (screen, _ ("The terminal reads your keycard"), "small");
}

gboolean
bs_lock_shows_key (BsQuestion question)
{
  g_auto (BsQuestionText) text = bs_question_text (question);

  return !text.stacked.is_picture && g_utf8_strlen (text.stacked.digits, -1) <= MOST_BESIDE_KEY;
}

/* Returns FALSE if it is too tall to leave room for the shackle. */
static gboolean
add_question (GtkWidget *screen, BsQuestion question, BsAid aid)
{
  g_auto (BsQuestionText) text = bs_question_text (question);

  add_line (screen, text.prompt, "strong prompt");
  if (bs_lock_shows_tiles (question, aid))
    add_tiles (screen, bs_question_as_conversion (question).value, aid);
  else
    bs_add (screen, bs_value_label_new (&text.stacked, "huge"));
  return bs_lock_shows_key (question) && strchr (text.stacked.digits, '\n') == NULL;
}

static guint
radix_of (BsQuestion question)
{
  return bases[bs_question_get_format (question).base].radix;
}

static void
on_edited (BsKeyway *keyway, BsNumberField *field)
{
  bs_keyway_cut (keyway, bs_number_field_get_text (field),
                 GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (keyway), "radix")));
}

/* It starts by testing the last answer, if that has just been given. */
static GtkWidget *
make_keyway (BsCorridor *position, BsNumberField *field, const BsMiss *forgiven)
{
  BsKeyway *keyway = g_object_new (BS_TYPE_KEYWAY, NULL);
  const guint opened = bs_corridor_get_locks_opened (position);

  if (opened > 0)
    {
      const char *answer = bs_corridor_get_event (position)->action.answer.text;

      bs_keyway_test (keyway, answer, answer,
                      radix_of (bs_corridor_get_terms (position)->locks[opened - 1].question),
                      field == NULL);
    }
  else if (forgiven != NULL)
    bs_keyway_test (keyway, forgiven->answer.text, bs_question_solve (forgiven->question).text,
                    radix_of (forgiven->question), FALSE);
  if (field != NULL)
    {
      g_object_set_data (G_OBJECT (keyway), "radix",
                         GUINT_TO_POINTER (radix_of (bs_corridor_current_question (position))));
      g_signal_connect_object (field, "edited", G_CALLBACK (on_edited), keyway, G_CONNECT_SWAPPED);
    }
  return GTK_WIDGET (keyway);
}

static GtkWidget *
make_city (void)
{
  static const int floors[] = { 2, 4, 3, 5, 3, 7, 4, 2, 5, 3, 4, 2 };
  GtkWidget *city = g_object_new (GTK_TYPE_BOX, "spacing", 2, "halign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (floors); i++)
    {
      GtkWidget *building =
          bs_add (city, g_object_new (GTK_TYPE_GRID, "valign", GTK_ALIGN_END, NULL));

      for (int window = 0; window < 2 * floors[i]; window++)
        gtk_grid_attach (GTK_GRID (building), bs_row_new (0), window % 2, window / 2, 1, 1);
    }
  return bs_styled (city, "city");
}

/* Explains a change of chapter, or the heists' numbers would seem to jump. Returns NULL within a
 * chapter. */
static char *
word_road (guint heist, guint next)
{
  const guint chapter = bs_heist_get_chapter (next);

  if (next == 0 || chapter == bs_heist_get_chapter (heist))
    return NULL;
  if (next == heist + 1)
    return g_strdup_printf (_ ("Next chapter: %1$s\n%2$s"), bs_heist_chapter_name (chapter),
                            bs_heist_chapter_story (chapter));
  if (next < heist)
    return g_strdup_printf (_ ("Back up to the lobby, for heist %u."), next);
  if (next % BS_HEISTS_PER_CHAPTER != 1)
    return g_strdup_printf (_ ("Down to the basement again, for heist %u."), next);
  /* Translators: %1$s is the story of the basement. */
  return g_strdup_printf (_ ("%1$s\nHeist %2$u is next. The rest of the lobby can wait."),
                          bs_heist_chapter_story (chapter), next);
}

/* @heist may be 0. */
static void
add_story (GtkWidget *screen, guint heist)
{
  g_autofree char *road = heist != 0 ? word_road (heist, bs_heist_after (heist)) : NULL;

  if (heist == 1)
    add_line (screen, bs_heist_chapter_story (0), NULL);
  else if (road != NULL)
    add_line (screen, road, NULL);
}

/* Returns FALSE if the words leave no room for the key. */
static gboolean
fill_win (GtkWidget *screen, BsMatch *match)
{
  const guint heist = bs_heist_of_match (match);

  if (heist == BS_N_HEISTS)
    {
      add_line (screen, _ ("The lights are back"), "heading-2");
      bs_add (screen, make_city ());
      add_line (screen, bs_heist_ending (), "small");
      return FALSE;
    }
  add_line (screen, _ ("Access granted"), "heading-1");
  add_story (screen, heist);
  return TRUE;
}

/* The lock is centred over its field, unless it would hide Snake there. */
static GtkAlign
choose_side (const BsCorridorBoard *board)
{
  /* In half cells. */
  const int offset = 2 * board->terminal.column + 1 - board->length;

  if (2 * ABS (offset) >= board->length)
    return GTK_ALIGN_CENTER;
  return offset >= 0 ? GTK_ALIGN_START : GTK_ALIGN_END;
}

GtkWidget *
bs_lock_screen_new (BsMatch *match, BsNumberField *field, const BsMiss *miss, BsAid aid)
{
  BsCorridor *position = BS_CORRIDOR (bs_match_get_position (match));
  const gboolean is_open = bs_position_is_over (BS_POSITION (position));
  const gboolean was_forgiven = miss->happened && bs_match_get_notes (match)->retries > 0;
  const guint stars = bs_corridor_get_stars_in_reach (position, bs_match_was_helped (match));
  GtkWidget *padlock = bs_styled (bs_column_new (0), is_open        ? "padlock open"
                                                     : was_forgiven ? "padlock rattled"
                                                                    : "padlock");
  GtkWidget *shackle = bs_add (padlock, bs_styled (bs_stars_new (stars, STAR_SIZE), "shackle"));
  GtkWidget *screen = bs_add (padlock, bs_styled (bs_column_new (3), "screen"));
  const BsQuestion question = bs_corridor_current_question (position);

  if (!is_open)
    {
      add_heading (screen, match, was_forgiven);
      gtk_widget_set_visible (shackle, add_question (screen, question, aid));
    }
  if (is_open ? fill_win (screen, match) : bs_lock_shows_key (question))
    bs_add (screen, make_keyway (position, field, was_forgiven ? miss : NULL));
  g_object_set (padlock, "halign", choose_side (bs_corridor_get_board (position)), "valign",
                GTK_ALIGN_CENTER, NULL);
  /* If it is too tall it scrolls, and never pushes the field out of the window. */
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "can-focus",
                       FALSE, "focusable", FALSE, "overlay-scrolling", FALSE, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_GROUP, "can-target", !is_open, "child", padlock, NULL);
}
