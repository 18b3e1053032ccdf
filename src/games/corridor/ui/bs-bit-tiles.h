/* A number as a row of bits over their weights, for the steps, counter, keycard or lock. */
#pragma once

#include "games/corridor/rules/bs-kit.h"
#include "ui/widgets/bs-number-field.h"

#include <gtk/gtk.h>

#define BS_TYPE_BIT_TILES (bs_bit_tiles_get_type ())
G_DECLARE_FINAL_TYPE (BsBitTiles, bs_bit_tiles, BS, BIT_TILES, GtkBox)

/* How many bits form a group, when they are shown beside a number in @base. */
guint bs_bit_tiles_group_for (BsBase base);
/* Groups of @group bits stand a little apart. @style is a style class. */
BsBitTiles *bs_bit_tiles_new (guint n_bits, guint group, const char *style);
/* Switches that mirror the number of @field, and rewrite it in @base, with at least @least_digits,
 * when flipped. They replace the field's own keys. */
BsBitTiles *bs_bit_tiles_new_switches (BsNumberField *field, BsBase base, guint n_bits, guint group,
                                       guint least_digits);
/* Flips the switch that has the letter @key; FALSE if none has. */
gboolean bs_bit_tiles_press (BsBitTiles *self, gunichar key);
void bs_bit_tiles_set_value (BsBitTiles *self, guint64 value);
/* Gives the top bit the negative weight that it has in two's complement. */
void bs_bit_tiles_make_signed (BsBitTiles *self);
void bs_bit_tiles_show_weights (BsBitTiles *self, gboolean shown);
/* Outlines the tiles of @weights, as those to press. */
void bs_bit_tiles_suggest (BsBitTiles *self, guint64 weights);
/* Shows on each tile how many charges of its weight are left, and how many have burnt. */
void bs_bit_tiles_show_charges (BsBitTiles *self, const BsKit *kit, const BsHand *hand);

/* Finds the centre of the charges of @bit, in the coordinates of @other. Returns FALSE if they are
 * not shown. */
gboolean bs_bit_tiles_locate_charges (BsBitTiles *self, guint bit, GtkWidget *other,
                                      graphene_point_t *centre);
