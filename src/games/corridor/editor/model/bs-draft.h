/* A level that is being made: a plain value, which need not be winnable or even valid. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"
#include "play/model/bs-match.h"

#define BS_DRAFT_SNAKE 'S'
/* The alphabet but for the letters of Snake, a camera and a patrol who faces down. */
#define BS_DRAFT_LETTERS "ABDEFGHIJKLMNOPQRTUWXYZ"

typedef struct
{
  int rows;
  int length;
  BsCell start;
  BsCell terminal;
  /* The file's symbols, with floor under Snake and the terminal. Cells outside the current size are
   * kept, in case the room grows again. */
  char cells[BS_CORRIDOR_ROWS][BS_HEIST_MAX_LENGTH];
  gboolean is_exact; /* as chosen; charges make a level exact anyway */
  BsKit kit;         /* it has a card even with no pad or door */
  BsCorridorTerms terms;
  char title[4 * BS_MATCH_MAX_LABEL + 1];
} BsDraft;

/* What can be put on a cell. */
typedef struct
{
  char symbol; /* as in the file, or 0 for a pad or a door */
  BsLegendEntry entry;
} BsBrush;

typedef enum
{
  BS_PAINT_DONE,
  BS_PAINT_UNCHANGED,
  BS_PAINT_CELL_TAKEN, /* by Snake or the terminal, which can only be moved */
  BS_PAINT_NO_LETTER_LEFT,
} BsPaintResult;

/* A small room to start from. */
void bs_draft_init (BsDraft *self);
/* The start of @match, a corridor. Fails if that is too long to edit. */
gboolean bs_draft_init_from_match (BsDraft *self, BsMatch *match, GError **error);
/* A corridor's match file, whose moves are left out. It need not be winnable. */
gboolean bs_draft_decode (BsDraft *self, GBytes *bytes, GError **error);
gboolean bs_draft_load (BsDraft *self, const char *path, GError **error);
GBytes *bs_draft_encode (const BsDraft *self);

BsBrush bs_draft_get_cell (const BsDraft *self, BsCell cell);
/* A pad or a door reuses the letter of an identical one, or takes a free letter. */
BsPaintResult bs_draft_paint (BsDraft *self, BsCell cell, BsBrush brush);
/* Moves Snake and the terminal inside the new size if necessary. */
void bs_draft_resize (BsDraft *self, int rows, int length);
/* Numbers that no longer fit lose their upper bits. */
void bs_draft_set_card_bits (BsDraft *self, guint bits);
/* Default locks change to the new base too. */
void bs_draft_set_base (BsDraft *self, BsBase base);
/* Returns FALSE if there is no room for another. */
gboolean bs_draft_add_charge (BsDraft *self, guint weight);
void bs_draft_remove_charge (BsDraft *self, guint index);
void bs_draft_set_title (BsDraft *self, const char *title);

/* Never NULL. @fault is set if the rules refuse the board, which may then lack its watch. */
BsCorridorBoard *bs_draft_make_board (const BsDraft *self, GError **fault);
