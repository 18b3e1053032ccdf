#include "games/corridor/ui/bs-lock-screen.h"

#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/campaign/text/bs-heist-text.h"
#include "games/corridor/rules/bs-corridor-lock.h"
#include "games/corridor/text/bs-corridor-text.h"
#include "games/corridor/ui/bs-bit-tiles.h"
#include "quiz/ui/bs-verdict.h"
#include "topics/conversion/bs-conversion.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

#define MOST_TILES 8
#define LINE_CHARS 34
#define STAR_SIZE 52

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

/* A few bits to be read as decimal look like the tiles of a move, which a beginner already knows.
 */
static gboolean
add_tiles (GtkWidget *screen, BsQuestion question, BsAid aid)
{
  BsConversion conversion;

  if (aid == BS_AID_NONE || !bs_skill_as_conversion (bs_question_get_skill (question), &conversion)
      || !bs_conversion_equal (conversion, (BsConversion){ BS_BASE_BIN, BS_BASE_DEC }))
    return FALSE;

  const guint64 value = bs_question_as_conversion (question).value;

  if (value == 0 || value >= 1 << MOST_TILES)
    return FALSE;

  BsBitTiles *tiles = bs_bit_tiles_new (g_bit_storage (value), 4, "lock");
  g_autofree char *sum = write_sum (value);

  bs_bit_tiles_set_value (tiles, value);
  bs_add (screen, GTK_WIDGET (tiles));
  if (aid == BS_AID_FULL)
    add_line (screen, sum, "heading-2");
  return TRUE;
}

static void
fill_lock (GtkWidget *screen, BsMatch *match, BsAid aid)
{
  BsCorridor *position = BS_CORRIDOR (bs_match_get_position (match));
  const BsQuestion question = bs_corridor_current_question (position);
  g_auto (BsQuestionText) text = bs_question_text (question);

  if (bs_corridor_get_terms (position)->n_locks > 1)
    bs_add (screen, make_locks (position));
  else if (bs_match_get_notes (match)->retries > 0)
    add_line (bs_styled (screen, "changed"),
              bs_match_get_notes (match)->task.assignment != NULL
                  ? _ ("Not right the first time. Try this one.")
                  : _ ("That was not it. Here is a new one."),
              "strong wrong");
  else if (bs_corridor_get_board (position)->kit.card_bits > 0 && bs_heist_of_match (match) != 0
           && !bs_lock_is_drawn (&bs_corridor_get_terms (position)->locks[0]))
    add_line (screen, _ ("The terminal reads your keycard"), "small");
  add_line (screen, text.prompt, "strong prompt");
  if (!add_tiles (screen, question, aid))
    bs_add (screen, bs_value_label_new (&text.stacked, "huge"));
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

static void
fill_win (GtkWidget *screen, BsMatch *match)
{
  const guint heist = bs_heist_of_match (match);

  if (heist == BS_N_HEISTS)
    {
      add_line (screen, _ ("The lights are back"), "heading-2");
      bs_add (screen, make_city ());
      add_line (screen, bs_heist_ending (), "small");
      return;
    }
  add_line (screen, _ ("Access granted"), "heading-1");
  add_story (screen, heist);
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
bs_lock_screen_new (BsMatch *match, BsAid aid)
{
  BsCorridor *position = BS_CORRIDOR (bs_match_get_position (match));
  const BsCorridorBoard *board = bs_corridor_get_board (position);
  const gboolean is_open = bs_position_is_over (BS_POSITION (position));
  const guint stars = bs_corridor_get_stars_in_reach (position, bs_match_was_helped (match));
  GtkWidget *whole = bs_styled (bs_column_new (4), is_open ? "padlock open" : "padlock");

  bs_add (whole, bs_styled (bs_stars_new (stars, STAR_SIZE), "trophy"));
  GtkWidget *screen = bs_add (whole, bs_styled (bs_column_new (4), "screen"));
  if (is_open)
    fill_win (screen, match);
  else
    fill_lock (screen, match, aid);
  g_object_set (whole, "halign", choose_side (board), "valign", GTK_ALIGN_CENTER, NULL);
  return whole;
}
