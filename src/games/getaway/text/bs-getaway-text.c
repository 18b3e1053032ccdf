#include "games/getaway/text/bs-getaway-text.h"

#include "games/getaway/model/bs-getaway-activity.h"
#include "play/text/bs-activity-text.h"

#include <glib/gi18n.h>

#define DOORS_IN_SQUARE 6

static char *
signed_text (int value)
{
  return g_strdup_printf ("%s%d", value < 0 ? "−" : "", ABS (value));
}

char *
bs_getaway_title (BsGetawayOptions options)
{
  GDate day;

  if (!bs_getaway_find_day (options.seed, &day))
    return g_strdup (options.is_calm ? _ ("Calm Getaway") : _ ("Getaway"));

  g_autofree char *date = g_strdup_printf ("%u-%02u-%02u", g_date_get_year (&day),
                                           g_date_get_month (&day), g_date_get_day (&day));
  /* Translators: %s is a date. */
  return g_strdup_printf (options.is_calm ? _ ("Calm Getaway of %s") : _ ("Getaway of %s"), date);
}

char *
bs_door_set_text (BsDoorSet doors)
{
  GString *text =
      g_string_new (doors & BS_DOORS_BYTES ? C_ ("doors", "8 bits") : C_ ("doors", "4 bits"));

  if (doors & BS_DOORS_READING)
    g_string_append_printf (text, ", %s", C_ ("doors", "reading"));
  if (doors & BS_DOORS_HEX)
    g_string_append_printf (text, ", %s", C_ ("doors", "hex"));
  if (doors & BS_DOORS_NEGATIVE)
    g_string_append_printf (text, ", %s", C_ ("doors", "negatives"));
  return g_string_free (text, FALSE);
}

char *
bs_getaway_tally_text (const BsGetaway *game)
{
  return g_strdup_printf (_ ("Doors: %1$u · Best combo: %2$u"), game->n_opened, game->best_combo);
}

/* A square for each six doors, or a burst for each crash among them. */
static void
append_squares (GString *text, const BsGetaway *game)
{
  guint crash = 0;

  for (guint first = 0; first < game->n_passed || crash < game->n_crashes; first += DOORS_IN_SQUARE)
    {
      const guint before = crash;

      for (; crash < game->n_crashes && game->crashed_at[crash] < first + DOORS_IN_SQUARE; crash++)
        g_string_append (text, "💥");
      if (crash == before)
        g_string_append (text, "🟩");
    }
}

char *
bs_getaway_share_text (const BsGetaway *game, const char *code)
{
  g_autofree char *title = bs_getaway_title (game->options);
  g_autofree char *tally = bs_getaway_tally_text (game);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "Binary Snake · %s\n", title);
  append_squares (text, game);
  g_string_append_c (text, '\n');
  g_string_append_printf (text, _ ("%u points"), game->score);
  g_string_append_printf (text, " · %s\n%s", tally, code);
  return g_string_free (text, FALSE);
}

char *
bs_door_value_text (const BsDoor *door, guint bits)
{
  if (door->kind == BS_DOOR_HEX)
    return g_strdup_printf ("%0*X", (int) door->width / 4, bits);
  return signed_text (bs_door_value_of (door, bits));
}

static char *
write_bits (const BsDoor *door, const char *between_fours)
{
  GString *text = g_string_new (NULL);

  for (guint place = door->width; place-- > 0;)
    g_string_append_printf (text, "%u%s", door->bits >> place & 1, place == 4 ? between_fours : "");
  return g_string_free (text, FALSE);
}

char *
bs_door_bits_text (const BsDoor *door)
{
  return write_bits (door, " ");
}

char *
bs_door_weight_text (const BsDoor *door, guint place)
{
  if (place >= door->width)
    return signed_text (1 << place);
  return signed_text (
      bs_door_value_of (door, 1U << (door->kind == BS_DOOR_HEX ? place % 4 : place)));
}

/* "8 + 4 + 1", for the places in @mask. */
static void
append_sum (GString *text, const BsDoor *door, guint mask)
{
  const guint bits = door->bits & mask;
  /* "8 = 8" would say nothing. */
  const char *sign = __builtin_popcount (bits) == 1 ? " = 1 × " : " = ";

  for (guint place = BS_MAX_DOOR_BITS; place-- > 0;)
    if (bits >> place & 1)
      {
        g_autofree char *weight = bs_door_weight_text (door, place);

        g_string_append_printf (text, "%s%s", sign, weight);
        sign = " + ";
      }
}

char *
bs_door_sum_text (const BsDoor *door)
{
  g_autofree char *number = bs_door_value_text (door, door->bits);
  GString *text = g_string_new (NULL);

  if (door->kind != BS_DOOR_HEX)
    append_sum (g_string_append (text, number), door, G_MAXUINT);
  else
    for (guint digit = 0; digit < door->width / 4; digit++)
      {
        g_string_append_printf (text, "%s%c", digit > 0 ? "; " : "", number[digit]);
        append_sum (text, door, 0xFU << (door->width - 4 * (digit + 1)));
      }
  return g_string_free (text, FALSE);
}

char *
bs_door_question (const BsDoor *door)
{
  g_autofree char *bits = write_bits (door, "");

  switch (door->kind)
    {
    case BS_DOOR_READING:
      return g_strdup_printf ("convert bin dec %s", bits);
    case BS_DOOR_HEX:
      return g_strdup_printf ("convert hex bin %X", door->bits);
    case BS_DOOR_NEGATIVE:
      return g_strdup_printf ("to-signed twos %u %d", door->width,
                              bs_door_value_of (door, door->bits));
    case BS_DOOR_DECIMAL:
    default:
      return g_strdup_printf ("convert dec bin %u", door->bits);
    }
}

char *
bs_door_news_text (const BsDoor *door)
{
  switch (door->kind)
    {
    case BS_DOOR_READING:
      return g_strdup (_ ("Read the bits!"));
    case BS_DOOR_HEX:
      return g_strdup (_ ("Hex doors!"));
    case BS_DOOR_NEGATIVE:
      return g_strdup (_ ("Below zero!"));
    case BS_DOOR_DECIMAL:
    default:
      return g_strdup_printf (_ ("%u bits!"), door->width);
    }
}

char *
bs_getaway_prompt (const BsGetaway *game)
{
  const BsDoor *door = &game->door;
  g_autofree char *sum = bs_door_sum_text (door);
  g_autofree char *number = bs_door_value_text (door, door->bits);

  if (game->state == BS_GETAWAY_ESCAPED)
    return g_strdup ("");
  if (game->state == BS_GETAWAY_CAUGHT)
    return g_steal_pointer (&sum);
  if (game->state == BS_GETAWAY_CRASHED)
    /* Translators: %s is a sum such as 13 = 8 + 4 + 1. */
    return g_strdup_printf (_ ("Crash! %s. Open the door to run on."), sum);
  if (door->kind == BS_DOOR_READING)
    return g_strdup (_ ("Which number do the door’s bits make?"));
  if (door->kind == BS_DOOR_HEX)
    return g_strdup_printf (_ ("Make %s: four bits for each hex digit."), number);
  if (door->kind == BS_DOOR_NEGATIVE)
    return g_strdup_printf (_ ("Make %s: the top bit counts as negative."), number);
  return g_strdup_printf (_ ("Flip the bits that add up to %s."), number);
}

/* Speaks the keys and weights of the top @count bits, which sighted players read on the switches.
 */
static void
say_keys (GString *text, const BsDoor *door, const char *keys, guint count)
{
  for (guint i = 1; i <= count; i++)
    {
      g_autofree char *weight = bs_door_weight_text (door, door->width - i);

      g_string_append_printf (text, "%c: %s%s ", keys[door->width - i], weight,
                              i < count ? "," : ".");
    }
}

static void
say_door (GString *text, const BsGetaway *game, BsGetawayEvent event, const char *keys)
{
  const BsDoor *door = &game->door;
  const gboolean is_news = door->is_news && event != BS_GETAWAY_CRASH;
  g_autofree char *prompt = bs_getaway_prompt (game);

  if (is_news && door->kind == BS_DOOR_DECIMAL)
    g_string_append_printf (text, _ ("%u bits!"), door->width);
  g_string_append_printf (text, " %s ", prompt);
  if (door->kind == BS_DOOR_READING)
    {
      g_autofree char *bits = write_bits (door, "");
      g_autofree char *words = bs_digits_in_words (bits, BS_BASE_BIN, BS_MEDIUM_EAR);

      g_string_append_printf (text, "%s. H: %u, J: %u, K: %u, L: %u. ", words, door->choices[0],
                              door->choices[1], door->choices[2], door->choices[3]);
    }
  else if (is_news || event == BS_GETAWAY_NOTHING)
    say_keys (text, door, keys, door->width);
  else if (door->kind == BS_DOOR_NEGATIVE)
    say_keys (text, door, keys, 1);
}

char *
bs_getaway_speech (const BsGetaway *game, BsGetawayEvent event, const char *keys)
{
  g_autofree char *total = bs_door_value_text (&game->door, game->bits);
  GString *text = g_string_new (NULL);

  if (event == BS_GETAWAY_FLIP)
    return g_string_free (g_string_append (text, total), FALSE);

  if (event == BS_GETAWAY_OPENING)
    g_string_append_printf (text, "%s ", _ ("Open!"));
  if (event == BS_GETAWAY_WRONG_CHOICE)
    g_string_append_printf (text, "%s ", _ ("Not that one."));
  else
    say_door (text, game, event, keys);
  if (game->options.is_calm && game->state != BS_GETAWAY_CRASHED)
    g_string_append_printf (text, _ ("Keys left: %u."), game->allowance - game->used);
  if (game->bits != 0 && game->door.kind != BS_DOOR_READING)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Your bits make %s."), total);
  if (event == BS_GETAWAY_NOTHING || event == BS_GETAWAY_CRASH)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Points: %1$u. Crashes: %2$u of 3."),
                            game->score, game->n_crashes);
  return g_strstrip (g_string_free (text, FALSE));
}

static char *
code_title (const BsCode *code)
{
  const BsGetawayOptions options = bs_code_get_getaway (code);
  g_autofree char *title = bs_getaway_title (options);
  g_autofree char *doors = bs_door_set_text (options.doors);

  return g_strdup_printf ("%s · %s", title, doors);
}

static char *
outcome_text (const BsResult *result)
{
  const BsCredit credit = bs_result_get_credit (result);

  return g_strdup_printf (_ ("Doors: %1$u of %2$u · Points: %3$u"), credit.got, credit.out_of,
                          result->fields[BS_FIELD_GETAWAY_POINTS]);
}

static char *
result_title (const BsResult *result)
{
  return g_strdup (_ ("Getaway"));
}

static void
add_offers (GArray *offers)
{
  static const BsDoorSet sets[] = { BS_DOORS_READING, BS_DOORS_READING | BS_DOORS_BYTES,
                                    BS_DOORS_ALL & ~BS_DOORS_NEGATIVE, BS_DOORS_ALL };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sets); i++)
    {
      const BsGetawayOptions options = { bs_getaway_draw_seed (), sets[i / 2], (gboolean) i % 2 };
      const BsItemOffer offer = { bs_getaway_code (options), i == 0 ? _ ("Getaway") : NULL };

      g_array_append_val (offers, offer);
    }
}

static char *
record_text (const GPtrArray *results)
{
  const BsGetawaySummary summary = bs_getaway_summary_of (results);

  if (summary.n_runs == 0)
    return NULL;
  return g_strdup_printf (
      _ ("Runs: %1$u · Best: %2$u · Best in calm mode: %3$u · Most doors: %4$u"), summary.n_runs,
      summary.best[FALSE], summary.best[TRUE], summary.most_doors);
}

const BsActivityText bs_getaway_activity_text = { code_title, outcome_text,   result_title,
                                                  add_offers, N_ ("Getaway"), record_text };
