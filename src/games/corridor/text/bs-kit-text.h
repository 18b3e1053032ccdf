/* The keycard, its pads and doors, the charges and the tools in words. */
#pragma once

#include "games/corridor/rules/bs-kit.h"
#include "text/bs-number-text.h"

/* All the card's places: "0011", or "0 0 1 1" for the ear. */
char *bs_card_bits_text (const BsKit *kit, guint8 card, BsMedium medium);
/* "Card: 0011."; NULL without a card. */
char *bs_card_text (const BsKit *kit, guint8 card, BsMedium medium);
/* "3 charges are left, of sizes 1, 2, 8."; NULL for a kit without charges. */
char *bs_charges_text (const BsKit *kit, const BsHand *hand);
/* "Split" */
const char *bs_tool_name (BsTool tool);
/* What it does, as a sentence. */
const char *bs_tool_effect_text (BsTool tool);
/* "Tools: Double, Split."; NULL for an empty belt. */
char *bs_belt_text (BsBelt belt);
/* "Split 8" or "Double" */
char *bs_use_name (BsCorridorAction use);

/* "Pad OR 0011" or "Door C in hexadecimal" */
char *bs_legend_entry_name (const BsKit *kit, const BsLegendEntry *entry, BsMedium medium);
/* What such a pad does to any card, as a sentence. */
const char *bs_pad_effect_text (BsPadOperation operation);
/* @card as @door writes numbers: "C in hexadecimal" or "−3 in two’s complement". */
char *bs_door_number_text (const BsKit *kit, const BsLegendEntry *door, guint8 card,
                           BsMedium medium);
