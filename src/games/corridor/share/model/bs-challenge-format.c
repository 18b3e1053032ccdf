/* Sizes and limits are written as numbers here, so that no change elsewhere can alter the format.
 */
#include "games/corridor/share/model/bs-challenge-format.h"

#include "games/corridor/rules/bs-corridor-lock.h"
#include "topics/conversion/bs-conversion.h"

#include <string.h>

/* As neighbours, the first three symbols have a class each, and all others share the fourth. */
#define TILES ".#!124C$^v<>"
#define N_NEIGHBOURS 4
#define LETTERS "ABDEFGHIJKLMNOPQRTUWXYZ"
#define MOST_SYMBOLS (sizeof TILES + sizeof LETTERS)
/* A pair of neighbours is trusted as much as the whole board once it has been seen this often. */
#define TRUST 12
#define MOST_QUESTION_BYTES 160

static gboolean
pack_flag (BsPacker *packer, gboolean flag)
{
  return (gboolean) bs_pack_number (packer, flag != FALSE, 0, 1);
}

/* Packs a number up to 65535. Small numbers take fewer bits. */
static guint
pack_amount (BsPacker *packer, guint value)
{
  const guint bits = bs_pack_number (packer, value > 0 ? g_bit_storage (value) : 0, 0, 16);

  return bits == 0 ? 0 : bs_pack_number (packer, value, 1u << (bits - 1), (1u << bits) - 1);
}

static BsBase
pack_base (BsPacker *packer, BsBase base)
{
  return bs_pack_number (packer, base, BS_BASE_BIN, BS_BASE_HEX);
}

static gboolean
pack_conversion_lock (BsPacker *packer, BsLock *lock, BsRandom *random)
{
  BsConversionQuestion asked = lock->question.topic != NULL
                                   ? bs_question_as_conversion (lock->question)
                                   : (BsConversionQuestion){ 0 };
  const gboolean is_drawn = pack_flag (packer, lock->max > 0);

  asked.conversion.from = pack_base (packer, asked.conversion.from);
  asked.conversion.to = pack_base (packer, asked.conversion.to);
  if (asked.conversion.from == asked.conversion.to)
    return FALSE;
  if (is_drawn)
    lock->max = pack_amount (packer, lock->max);
  else
    asked.value = pack_amount (packer, asked.value);
  lock->question = bs_conversion_question (asked.conversion, asked.value);
  if (lock->max > 0)
    bs_lock_draw (lock, random);
  return TRUE;
}

static gboolean
pack_topic_lock (BsPacker *packer, BsLock *lock, BsRandom *random)
{
  g_auto (GStrv) ids = bs_skills_to_ids (lock->skills);
  char text[MOST_QUESTION_BYTES] = "";

  if (lock->is_any_topic)
    {
      g_autofree char *question = bs_question_write (lock->question);

      g_strlcpy (text, lock->bits > 0 ? ids[0] : question, sizeof text);
    }
  lock->is_any_topic = TRUE;
  lock->bits = 4 * bs_pack_number (packer, lock->bits / 4, 0, 4);
  bs_pack_text (packer, text, sizeof text);
  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;
  if (lock->bits == 0)
    return bs_question_parse (text, &lock->question, NULL);
  if (!bs_skills_add_id (&lock->skills, text))
    return FALSE;
  bs_lock_draw (lock, random);
  return TRUE;
}

/* What a lock has drawn is left out, so a level always gives the same line. */
static gboolean
pack_terms (BsPacker *packer, BsCorridorTerms *terms)
{
  BsRandom random = bs_random_new (g_random_int ());

  terms->base = pack_base (packer, terms->base);
  terms->aid = bs_pack_number (packer, terms->aid, BS_AID_FULL, BS_AID_UNSET);
  terms->move_limit = pack_amount (packer, terms->move_limit);
  terms->n_locks = bs_pack_number (packer, terms->n_locks, 1, 8);
  for (BsLock *lock = terms->locks; lock < terms->locks + terms->n_locks; lock++)
    if (!(pack_flag (packer, lock->is_any_topic) ? pack_topic_lock (packer, lock, &random)
                                                 : pack_conversion_lock (packer, lock, &random)))
      return FALSE;
  return TRUE;
}

static void
pack_entry (BsPacker *packer, BsLegendEntry *entry, guint card_bits)
{
  entry->tile = pack_flag (packer, entry->tile == BS_TILE_DOOR) ? BS_TILE_DOOR : BS_TILE_PAD;
  if (entry->tile == BS_TILE_PAD)
    entry->operation = bs_pack_number (packer, entry->operation, BS_PAD_AND, BS_PAD_SHR);
  else
    {
      entry->shown = pack_base (packer, entry->shown);
      entry->is_signed = entry->shown == BS_BASE_DEC && pack_flag (packer, entry->is_signed);
    }
  if (entry->tile == BS_TILE_DOOR || bs_pad_has_operand (entry->operation))
    entry->value = bs_pack_number (packer, entry->value, 0, (1u << card_bits) - 1);
}

/* Adds the letters that are in use to @symbols. */
static void
pack_legend (BsPacker *packer, BsKit *kit, GString *symbols)
{
  guint seen[2] = { 3, 1 };

  kit->card_bits = 4 * bs_pack_number (packer, kit->card_bits / 4, 1, 2);
  kit->first_card = bs_pack_number (packer, kit->first_card, 0, (1u << kit->card_bits) - 1);
  for (const char *letter = LETTERS; *letter != '\0'; letter++)
    {
      BsLegendEntry *entry = &kit->legend[*letter - 'A'];
      const guint is_used = bs_pack_choice (packer, entry->tile != BS_TILE_FLOOR, seen, 2);

      seen[is_used]++;
      if (!is_used)
        continue;
      pack_entry (packer, entry, kit->card_bits);
      g_string_append_c (symbols, *letter);
    }
}

static void
pack_charges_and_tools (BsPacker *packer, BsKit *kit)
{
  guint bit = 0;
  guint free_slots = 3;

  kit->n_charges = bs_pack_number (packer, kit->n_charges, 0, 16);
  /* The charges ascend, so each is packed as its doublings since the last. */
  for (guint i = 0; i < kit->n_charges; i++)
    {
      while (bit < 31 && pack_flag (packer, kit->charges[i] > 1u << bit))
        bit++;
      kit->charges[i] = 1u << bit;
    }
  for (BsTool tool = BS_TOOL_DOUBLE; tool <= BS_TOOL_SPLIT; tool++)
    {
      kit->belt.counts[tool] = bs_pack_number (packer, kit->belt.counts[tool], 0, free_slots);
      free_slots -= kit->belt.counts[tool];
    }
}

static void
pack_place (BsPacker *packer, const BsDraft *level, BsCell *cell)
{
  cell->row = (int) bs_pack_number (packer, cell->row, 0, level->rows - 1);
  cell->column = (int) bs_pack_number (packer, cell->column, 0, level->length - 1);
}

static guint
find_symbol (const char *symbols, char symbol)
{
  const char *found = strchr (symbols, symbol);

  if (found == NULL)
    g_error ("The tile %c needs a new version of the challenge code", symbol);
  return found - symbols;
}

/* Beyond the edge is wall. */
static guint
classify (const BsDraft *level, const char *symbols, int row, int column)
{
  const guint index = row < 0 || column < 0 ? 1 : find_symbol (symbols, level->cells[row][column]);

  return MIN (index, N_NEIGHBOURS - 1);
}

/* An adaptive model: a symbol's probability follows how often it has appeared so far, on the whole
 * board and beside the same two neighbours. So open floor and straight walls take few bits. */
static void
pack_cells (BsPacker *packer, BsDraft *level, const GString *symbols)
{
  guint near[N_NEIGHBOURS][N_NEIGHBOURS][MOST_SYMBOLS] = { 0 };
  guint anywhere[MOST_SYMBOLS] = { 16, 4 };
  guint total = anywhere[0] + anywhere[1] + symbols->len;

  for (int row = 0; row < level->rows; row++)
    for (int column = 0; column < level->length; column++)
      {
        guint *seen = near[classify (level, symbols->str, row - 1, column)]
                          [classify (level, symbols->str, row, column - 1)];
        guint weights[MOST_SYMBOLS];

        for (guint i = 0; i < symbols->len; i++)
          weights[i] = seen[i] * total + TRUST * (anywhere[i] + 1);

        const guint index = bs_pack_choice (
            packer, find_symbol (symbols->str, level->cells[row][column]), weights, symbols->len);
        level->cells[row][column] = symbols->str[index];
        seen[index]++;
        anywhere[index] += 2;
        total += 2;
      }
}

gboolean
bs_challenge_pack (BsChallenge *self, BsPacker *packer)
{
  BsDraft *level = &self->level;
  g_autoptr (GString) symbols = g_string_new (TILES);

  self->moves_to_beat = pack_amount (packer, self->moves_to_beat);
  bs_pack_text (packer, level->title, BS_CHALLENGE_TITLE_BYTES + 1);
  if (!g_utf8_validate (level->title, -1, NULL) || !pack_terms (packer, &level->terms))
    return FALSE;
  level->is_exact = pack_flag (packer, level->is_exact);
  pack_legend (packer, &level->kit, symbols);
  pack_charges_and_tools (packer, &level->kit);
  level->rows = (int) bs_pack_number (packer, level->rows, 3, 11);
  level->length = (int) bs_pack_number (packer, level->length, 2, 64);
  pack_place (packer, level, &level->start);
  pack_place (packer, level, &level->terminal);
  pack_cells (packer, level, symbols);
  return TRUE;
}
