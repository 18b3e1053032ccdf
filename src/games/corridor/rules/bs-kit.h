/* What Snake carries through a heist: a keycard, with the pads and doors that it meets,
 * charges and tools. */
#pragma once

#include "base/bs-base.h"
#include "games/corridor/rules/bs-hand.h"
#include "games/corridor/rules/bs-tile.h"

#define BS_N_LETTERS 26

typedef enum
{
  BS_PAD_AND,
  BS_PAD_OR,
  BS_PAD_XOR,
  BS_PAD_ADD,
  BS_PAD_NOT,
  BS_PAD_SHL,
  BS_PAD_SHR,
} BsPadOperation;

/* Their names in the match file, by enum value and ending in NULL. */
extern const char *const bs_pad_keys[];

/* What a letter on the board stands for. */
typedef struct
{
  BsTile tile; /* a pad or a door; floor for a letter that the legend lacks */
  BsPadOperation operation;
  guint8 value;       /* a pad's operand, or the bits that open a door */
  BsBase shown;       /* a door's number is written in this base */
  gboolean is_signed; /* or as two's complement, in decimal */
} BsLegendEntry;

typedef struct
{
  guint card_bits; /* 4 or 8; 0 without a legend */
  guint8 first_card;
  BsLegendEntry legend[BS_N_LETTERS];
  guint n_charges;
  guint charges[BS_MAX_CHARGES]; /* ascending */
  BsBelt belt;
} BsKit;

gboolean bs_pad_has_operand (BsPadOperation operation);
/* Whether they do the same and look the same. */
gboolean bs_legend_entry_equal (BsLegendEntry a, BsLegendEntry b);
guint8 bs_kit_cross_pad (const BsKit *kit, const BsLegendEntry *pad, guint8 card);
/* Whether a door reads the card as two's complement. */
gboolean bs_kit_is_signed (const BsKit *kit);
/* The bits of @card as two's complement. */
int bs_kit_signed_value (const BsKit *kit, guint8 card);

/* The hand at the start. */
BsHand bs_kit_get_hand (const BsKit *kit);
void bs_kit_set_hand (BsKit *kit, const BsHand *hand);
/* The heaviest charge that Snake may come to hold, with the help of his tools. */
guint bs_kit_get_largest_charge (const BsKit *kit);
/* As bs_hand_spend(), but moves are free with a kit that has no charges. */
guint64 bs_kit_spend (const BsKit *kit, guint64 steps, BsHand *hand);
