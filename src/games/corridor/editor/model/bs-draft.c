#include "games/corridor/editor/model/bs-draft.h"

#include "base/bs-error.h"
#include "base/bs-file-header.h"
#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "games/corridor/rules/bs-board-setup.h"
#include "games/corridor/rules/bs-corridor-lock.h"
#include "games/corridor/rules/bs-corridor-setup.h"
#include "games/corridor/rules/bs-kit-setup.h"
#include "games/corridor/rules/bs-setup-numbers.h"
#include "games/corridor/rules/bs-watch.h"
#include "platform/bs-disk.h"
#include "play/model/bs-match-file.h"
#include "play/rules/bs-rows.h"
#include "topics/conversion/bs-conversion.h"

#define FORMAT "binary-snake"
#define MAX_VALUES 100000
#define FLOOR '.'
#define TERMINAL '*'

static char *
locate (BsDraft *self, BsCell cell)
{
  return &self->cells[cell.row][cell.column];
}

static gboolean
is_letter (char symbol)
{
  return symbol != '\0' && strchr (BS_DRAFT_LETTERS, symbol) != NULL;
}

static void
clear (BsDraft *self)
{
  *self = (BsDraft){ .kit.card_bits = 4 };
  memset (self->cells, FLOOR, sizeof self->cells);
}

/* @rows have been checked. */
static void
take_rows (BsDraft *self, const char *const *rows)
{
  self->rows = (int) g_strv_length ((char **) rows);
  self->length = (int) strlen (rows[0]);
  for (BsCell cell = { 0 }; cell.row < self->rows; cell.row++)
    for (cell.column = 0; cell.column < self->length; cell.column++)
      {
        const char symbol = rows[cell.row][cell.column];

        if (symbol == BS_DRAFT_SNAKE)
          self->start = cell;
        else if (symbol == TERMINAL)
          self->terminal = cell;
        else
          *locate (self, cell) = (char) (symbol == 'V' ? 'v' : symbol);
      }
}

static BsLock
usual_lock (BsBase base)
{
  const BsConversion conversion = { base, BS_BASE_DEC };
  BsLock lock = { .question = bs_conversion_question (conversion, 0),
                  .max = bs_lock_default_max (conversion) };
  BsRandom random = bs_random_new (g_random_int ());

  bs_lock_draw (&lock, &random);
  return lock;
}

void
bs_draft_init (BsDraft *self)
{
  static const char *const rows[] = { "..............", "...........*..",
                                      "..............", "..............",
                                      "..............", ".S............",
                                      "..............", NULL };

  clear (self);
  take_rows (self, rows);
  self->is_exact = TRUE;
  self->terms = (BsCorridorTerms){
    .base = BS_BASE_BIN, .aid = BS_AID_UNSET, .n_locks = 1, .locks = { usual_lock (BS_BASE_BIN) }
  };
}

static gboolean
check_length (int length, GError **error)
{
  return length <= BS_HEIST_MAX_LENGTH
         || bs_fail (error, BS_ERROR_TOO_LONG_TO_EDIT, .found = length,
                     .most = BS_HEIST_MAX_LENGTH);
}

/* Checks the board with the rules' reader, but allows the faults that the editor can show. */
static gboolean
check_board (JsonObject *setup, guint version, BsBase *base, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (BsCorridorBoard) board = bs_corridor_board_read (setup, version, base, &fault);

  if (board != NULL || fault->code == BS_ERROR_PERIOD_TOO_LONG
      || fault->code == BS_ERROR_START_IS_DEADLY || fault->code == BS_ERROR_TOOLS_NEED_CHARGES
      || fault->code == BS_ERROR_GEMS_NEED_CHARGES)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&fault));
  return FALSE;
}

/* A level drops a card that no pad or door uses, and a draft keeps it. @setup has been checked. */
static void
read_kit (BsDraft *self, JsonObject *setup)
{
  JsonObject *card = NULL;
  guint value = 0;

  bs_json_read_boolean (setup, "exact", &self->is_exact, NULL);
  bs_kit_read (setup, self->terms.base, &self->kit, NULL);
  self->kit.card_bits = 4;
  if (bs_json_read_object (setup, "card", &card, NULL) && card != NULL)
    {
      bs_json_read_uint (card, "bits", 4, 8, &self->kit.card_bits, NULL);
      bs_json_read_uint (card, "value", 0, G_MAXUINT8, &value, NULL);
    }
  self->kit.first_card = value;
}

static void
drop_unused_letters (BsDraft *self)
{
  for (const char *letter = BS_DRAFT_LETTERS; *letter != '\0'; letter++)
    if (memchr (self->cells, *letter, sizeof self->cells) == NULL)
      self->kit.legend[*letter - 'A'] = (BsLegendEntry){ BS_TILE_FLOOR };
}

static gboolean
read_setup (BsDraft *self, JsonObject *setup, guint version, GError **error)
{
  BsRandom random = bs_random_new (g_random_int ());
  JsonArray *list = NULL;

  clear (self);
  if (!bs_corridor_base_read (setup, &self->terms.base, error)
      || !check_board (setup, version, &self->terms.base, error)
      || !bs_corridor_terms_read (setup, version, &random, &self->terms, error)
      || !bs_setup_check_numbers (setup, version, &self->terms, error)
      || !bs_json_read_list (setup, "board", 0, G_MAXUINT, &list, error))
    return FALSE;

  g_autofree char *symbols = bs_tile_list_symbols (BS_DRAFT_LETTERS "SV^<>");
  g_auto (GStrv) rows = bs_rows_read (list, "board", symbols, NULL);

  /* A fault that the editor can show may have hidden this one. */
  if (!check_length ((int) strlen (rows[0]), error))
    return FALSE;
  take_rows (self, (const char *const *) rows);
  if (version > 1)
    read_kit (self, setup);
  if (version > 2)
    bs_belt_read (setup, &self->kit.belt, NULL);
  drop_unused_letters (self);
  return TRUE;
}

gboolean
bs_draft_decode (BsDraft *self, GBytes *bytes, GError **error)
{
  g_autoptr (JsonNode) root = bs_json_parse (bytes, MAX_VALUES, error);
  JsonObject *top =
      root != NULL ? bs_file_header_read (root, FORMAT, BS_MATCH_VERSION, error) : NULL;
  g_autofree char *title = NULL;
  JsonObject *setup = NULL;
  guint version = 1, game = 0;
  BsDraft read;

  if (top == NULL || !bs_json_read_uint (top, "version", 1, BS_MATCH_VERSION, &version, error)
      || !bs_json_require (top, "game", error))
    return FALSE;
  if (!bs_json_read_choice (top, "game", (const char *const[]){ "corridor", NULL }, &game, NULL))
    return bs_fail (error, BS_ERROR_NOT_A_CORRIDOR);
  if (!bs_json_read_text (top, "title", &title, error) || !bs_json_require (top, "setup", error)
      || !bs_json_read_object (top, "setup", &setup, error)
      || !read_setup (&read, setup, version, error))
    return FALSE;
  bs_draft_set_title (&read, title);
  *self = read;
  return TRUE;
}

gboolean
bs_draft_load (BsDraft *self, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = bs_disk_read_regular (path, BS_MATCH_MAX_MIB, error);

  return bytes != NULL && bs_draft_decode (self, bytes, error);
}

gboolean
bs_draft_init_from_match (BsDraft *self, BsMatch *match, GError **error)
{
  BsPosition *start = bs_match_get_position_at (match, 0);

  if (!check_length (bs_corridor_get_board (BS_CORRIDOR (start))->length, error))
    return FALSE;

  g_autoptr (BsMatch) level =
      bs_match_new (start, &(BsMatchNotes){ .title = bs_match_get_notes (match)->title });
  g_autoptr (GBytes) bytes = bs_match_encode (level);
  return bs_draft_decode (self, bytes, error);
}

static char
symbol_at (const BsDraft *self, BsCell cell)
{
  if (bs_cell_equal (cell, self->start))
    return BS_DRAFT_SNAKE;
  return (char) (bs_cell_equal (cell, self->terminal) ? TERMINAL
                                                      : self->cells[cell.row][cell.column]);
}

GBytes *
bs_draft_encode (const BsDraft *self)
{
  g_autoptr (JsonBuilder) builder = bs_file_header_write (FORMAT, BS_MATCH_VERSION);

  bs_json_write_text (builder, "game", "corridor");
  bs_json_write_text (builder, "title", self->title);
  json_builder_begin_object (json_builder_set_member_name (builder, "setup"));
  bs_corridor_terms_write (&self->terms, NULL, builder);
  bs_json_write_boolean (builder, "exact", self->is_exact);
  bs_kit_write (&self->kit, builder);
  json_builder_begin_array (json_builder_set_member_name (builder, "board"));
  for (int row = 0; row < self->rows; row++)
    {
      char text[BS_HEIST_MAX_LENGTH + 1] = "";

      for (int column = 0; column < self->length; column++)
        text[column] = symbol_at (self, (BsCell){ row, column });
      json_builder_add_string_value (builder, text);
    }
  json_builder_end_object (json_builder_end_array (builder));
  return bs_json_print (json_builder_end_object (builder), TRUE);
}

BsBrush
bs_draft_get_cell (const BsDraft *self, BsCell cell)
{
  const char symbol = symbol_at (self, cell);

  return is_letter (symbol) ? (BsBrush){ .entry = self->kit.legend[symbol - 'A'] }
                            : (BsBrush){ symbol };
}

/* Returns the letter, or 0 if all are taken. */
static char
assign_letter (BsDraft *self, BsLegendEntry entry)
{
  char unused = '\0';

  entry.value %= 1 << self->kit.card_bits;
  for (const char *letter = BS_DRAFT_LETTERS; *letter != '\0'; letter++)
    if (bs_legend_entry_equal (self->kit.legend[*letter - 'A'], entry))
      return *letter;
    else if (unused == '\0' && self->kit.legend[*letter - 'A'].tile == BS_TILE_FLOOR)
      unused = *letter;
  if (unused != '\0')
    self->kit.legend[unused - 'A'] = entry;
  return unused;
}

/* Moving Snake onto the terminal, or the reverse, swaps them. */
static void
move_to (BsDraft *self, BsCell *moved, BsCell *other, BsCell cell)
{
  if (bs_cell_equal (*other, cell))
    *other = *moved;
  *moved = cell;
  *locate (self, cell) = FLOOR;
}

/* A gem needs charges. These are enough for most rooms, and can be thinned out. */
static void
deal_first_hand (BsDraft *self)
{
  for (guint i = 0; i < 12; i++)
    bs_draft_add_charge (self, 1U << i / 3);
}

BsPaintResult
bs_draft_paint (BsDraft *self, BsCell cell, BsBrush brush)
{
  const BsBrush old = bs_draft_get_cell (self, cell);
  BsDraft next = *self;

  if (old.symbol == brush.symbol
      && (old.symbol != '\0' || bs_legend_entry_equal (old.entry, brush.entry)))
    return BS_PAINT_UNCHANGED;
  if (brush.symbol == BS_DRAFT_SNAKE)
    move_to (&next, &next.start, &next.terminal, cell);
  else if (brush.symbol == TERMINAL)
    move_to (&next, &next.terminal, &next.start, cell);
  else if (old.symbol == BS_DRAFT_SNAKE || old.symbol == TERMINAL)
    return BS_PAINT_CELL_TAKEN;
  else
    *locate (&next, cell) = (char) (brush.symbol != '\0' ? brush.symbol : FLOOR);
  drop_unused_letters (&next);
  if (brush.symbol == '\0' && (*locate (&next, cell) = assign_letter (&next, brush.entry)) == '\0')
    return BS_PAINT_NO_LETTER_LEFT;
  if (brush.symbol == bs_tiles[BS_TILE_GEM].symbol && next.kit.n_charges == 0)
    deal_first_hand (&next);
  *self = next;
  return BS_PAINT_DONE;
}

static BsCell
clamp_cell (const BsDraft *self, BsCell cell)
{
  return (BsCell){ MIN (cell.row, self->rows - 1), MIN (cell.column, self->length - 1) };
}

void
bs_draft_resize (BsDraft *self, int rows, int length)
{
  self->rows = CLAMP (rows, BS_HEIST_MIN_ROWS, BS_CORRIDOR_ROWS);
  self->length = CLAMP (length, BS_CORRIDOR_MIN_LENGTH, BS_HEIST_MAX_LENGTH);
  self->start = clamp_cell (self, self->start);
  self->terminal = clamp_cell (self, self->terminal);
  if (bs_cell_equal (self->start, self->terminal))
    self->terminal.column += self->terminal.column > 0 ? -1 : 1;
  *locate (self, self->start) = *locate (self, self->terminal) = FLOOR;
  drop_unused_letters (self);
}

void
bs_draft_set_card_bits (BsDraft *self, guint bits)
{
  self->kit.card_bits = bits;
  self->kit.first_card %= 1 << bits;
  for (guint i = 0; i < BS_N_LETTERS; i++)
    self->kit.legend[i].value %= 1 << bits;
}

void
bs_draft_set_base (BsDraft *self, BsBase base)
{
  const BsLock usual = usual_lock (self->terms.base);

  for (BsLock *lock = self->terms.locks; lock < self->terms.locks + self->terms.n_locks; lock++)
    if (lock->max == usual.max
        && bs_question_get_skill (lock->question) == bs_question_get_skill (usual.question))
      *lock = usual_lock (base);
  self->terms.base = base;
}

gboolean
bs_draft_add_charge (BsDraft *self, guint weight)
{
  BsHand hand = bs_kit_get_hand (&self->kit);

  if (hand.total == BS_MAX_CHARGES)
    return FALSE;
  bs_hand_add (&hand, weight);
  bs_kit_set_hand (&self->kit, &hand);
  return TRUE;
}

void
bs_draft_remove_charge (BsDraft *self, guint index)
{
  g_return_if_fail (index < self->kit.n_charges);

  BsHand hand = bs_kit_get_hand (&self->kit);

  bs_hand_spend (&hand, self->kit.charges[index]);
  bs_kit_set_hand (&self->kit, &hand);
}

void
bs_draft_set_title (BsDraft *self, const char *title)
{
  g_utf8_strncpy (self->title, title != NULL ? title : "", BS_MATCH_MAX_LABEL);
}

/* The board gets a card only if a pad or a door uses it. */
static void
place (const BsDraft *self, BsCorridorBoard *board, BsCell cell, GArray *patrols)
{
  const char symbol = self->cells[cell.row][cell.column];

  if (is_letter (symbol))
    {
      board->kit.card_bits = self->kit.card_bits;
      board->kit.first_card = self->kit.first_card;
      board->kit.legend[symbol - 'A'] = self->kit.legend[symbol - 'A'];
    }
  bs_corridor_board_put (board, cell, symbol, patrols);
}

BsCorridorBoard *
bs_draft_make_board (const BsDraft *self, GError **fault)
{
  BsCorridorBoard *board =
      bs_corridor_board_new (self->rows, self->length, self->start, self->terminal);
  g_autoptr (GArray) patrols = g_array_new (FALSE, FALSE, sizeof (BsWatcher));

  board->is_exact = self->is_exact || self->kit.n_charges > 0;
  board->kit.belt = self->kit.belt;
  board->kit.n_charges = self->kit.n_charges;
  memcpy (board->kit.charges, self->kit.charges, sizeof self->kit.charges);
  for (BsCell cell = { 0 }; cell.row < self->rows; cell.row++)
    for (cell.column = 0; cell.column < self->length; cell.column++)
      place (self, board, cell, patrols);
  bs_corridor_board_finish (board, patrols, fault);
  return board;
}
