#include "games/corridor/ui/bs-bit-tiles.h"

#include "base/bs-number.h"
#include "quiz/rules/bs-answer-type.h"
#include "quiz/text/bs-figures.h"
#include "sound/ui/bs-sound.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-keys.h"

#include <glib/gi18n.h>

#define MOST_TILES 16
/* More tiles than this are drawn smaller. Six bits reach across any heist. */
#define MOST_LARGE_TILES 6
#define PIPS_IN_A_ROW 4

typedef struct
{
  GtkWidget *tile;
  GtkWidget *digit;
  GtkWidget *weight;
  GtkWidget *pips;
  guint n_pips;
} Place;

struct _BsBitTiles
{
  GtkBox parent;
  guint n_bits;
  Place places[MOST_TILES]; /* from the units up */

  BsNumberField *field; /* the field that the switches write to; NULL for plain tiles */
  BsBase base;
  guint least_digits;
  gboolean was_flipped; /* the switches wrote the field's text; it was not typed */
};

G_DEFINE_FINAL_TYPE (BsBitTiles, bs_bit_tiles, GTK_TYPE_BOX)

void
bs_bit_tiles_set_value (BsBitTiles *self, guint64 value)
{
  for (guint i = 0; i < self->n_bits; i++)
    {
      const gboolean lit = (value >> i & 1) != 0;

      if (lit == gtk_widget_has_css_class (self->places[i].tile, "lit"))
        continue;
      gtk_label_set_text (GTK_LABEL (self->places[i].digit), lit ? "1" : "0");
      bs_set_class (self->places[i].tile, "lit", lit);
    }
}

static void
set_weight (const Place *place, gint64 weight)
{
  const BsFigures figures = bs_show_integer (weight);
  g_autofree char *name = g_strdup_printf (_ ("Bit worth %s"), figures.text);

  gtk_label_set_text (GTK_LABEL (place->weight), figures.text);
  if (GTK_IS_BUTTON (place->tile))
    bs_set_accessible_name (place->tile, name);
}

void
bs_bit_tiles_make_signed (BsBitTiles *self)
{
  const guint top = self->n_bits - 1;

  set_weight (&self->places[top], -((gint64) 1 << top));
}

void
bs_bit_tiles_show_weights (BsBitTiles *self, gboolean shown)
{
  for (guint i = 0; i < self->n_bits; i++)
    gtk_widget_set_opacity (self->places[i].weight, shown);
}

void
bs_bit_tiles_suggest (BsBitTiles *self, guint64 weights)
{
  for (guint i = 0; i < self->n_bits; i++)
    bs_set_class (self->places[i].tile, "suggested", (weights >> i & 1) != 0);
}

static void
set_n_pips (Place *place, guint count)
{
  if (count == place->n_pips)
    return;

  place->n_pips = count;
  while (gtk_widget_get_first_child (place->pips) != NULL)
    gtk_grid_remove (GTK_GRID (place->pips), gtk_widget_get_first_child (place->pips));
  for (int i = 0; i < (int) count; i++)
    gtk_grid_attach (
        GTK_GRID (place->pips),
        bs_styled (bs_row_new (0), count > PIPS_IN_A_ROW ? "charge crowded" : "charge"),
        i % PIPS_IN_A_ROW, i / PIPS_IN_A_ROW, 1, 1);
  gtk_widget_set_visible (place->pips, count > 0);
}

void
bs_bit_tiles_show_charges (BsBitTiles *self, const BsKit *kit, const BsHand *hand)
{
  const BsHand first = bs_kit_get_hand (kit);

  for (guint i = 0; i < self->n_bits && kit->n_charges > 0; i++)
    {
      Place *place = &self->places[i];
      const guint left = bs_hand_count (hand, 1U << i);
      g_autofree char *tooltip = g_strdup_printf (
          ngettext ("%1$u charge of size %2$u is left", "%1$u charges of size %2$u are left", left),
          left, 1U << i);
      guint index = 0;

      /* A tool can raise the count above the starting one. */
      set_n_pips (place, MAX (left, bs_hand_count (&first, 1U << i)));
      for (GtkWidget *pip = gtk_widget_get_first_child (place->pips); pip != NULL;
           pip = gtk_widget_get_next_sibling (pip))
        {
          bs_set_class (pip, "burnt", index >= left);
          bs_set_class (pip, "last", ++index == left);
        }
      bs_set_class (place->tile, "empty", left == 0);
      bs_set_tooltip (place->tile, tooltip);
    }
}

gboolean
bs_bit_tiles_locate_charges (BsBitTiles *self, guint bit, GtkWidget *other,
                             graphene_point_t *centre)
{
  graphene_rect_t box;

  if (bit >= self->n_bits
      || !gtk_widget_compute_bounds (gtk_widget_get_parent (self->places[bit].pips), other, &box))
    return FALSE;
  graphene_rect_get_center (&box, centre);
  return TRUE;
}

/* Reads the text itself, since the field gives no value for a pattern that is still too short. */
static guint64
read_field (BsBitTiles *self)
{
  guint64 value;

  return bs_number_read (bs_number_field_get_text (self->field), self->base, &value, NULL) ? value
                                                                                           : 0;
}

static void
follow_field (BsBitTiles *self)
{
  self->was_flipped = FALSE;
  bs_bit_tiles_set_value (self, read_field (self));
}

static void
flip (BsBitTiles *self, guint exponent)
{
  const guint64 value = read_field (self) ^ 1U << exponent;
  const BsAnswer digits = bs_digits_write (value, self->base, self->least_digits);

  bs_number_field_replace (self->field, digits.text);
  self->was_flipped = TRUE;
  bs_sound_play_bit (exponent, (value >> exponent & 1) != 0);
}

static void
on_clicked (BsBitTiles *self, GtkWidget *tile)
{
  guint exponent = 0;

  while (self->places[exponent].tile != tile)
    exponent++;
  flip (self, exponent);
}

gboolean
bs_bit_tiles_press (BsBitTiles *self, gunichar key)
{
  /* Backspace clears what the switches wrote, since deleting one digit would shift every bit. */
  if (key == '\b' && self->was_flipped)
    {
      bs_number_field_clear (self->field);
      return TRUE;
    }
  /* Someone who is typing "0o17" or "1Fh" means the letter. */
  if (self->base != BS_BASE_BIN && !self->was_flipped
      && *bs_number_field_get_text (self->field) != '\0')
    return FALSE;

  for (guint exponent = 0; exponent < MIN (self->n_bits, strlen (BS_BIT_KEYS)); exponent++)
    if (g_unichar_toupper (key) == (guchar) BS_BIT_KEYS[exponent])
      {
        flip (self, exponent);
        return TRUE;
      }
  return FALSE;
}

/* A switch is clicked, or pressed by the key shown on it. It takes no focus. */
static GtkWidget *
make_switch (BsBitTiles *self, GtkWidget *face, guint exponent)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", face, "focusable", FALSE,
                                    "focus-on-click", FALSE, NULL);
  const char key[] = { BS_BIT_KEYS[MIN (exponent, strlen (BS_BIT_KEYS))], '\0' };

  gtk_widget_set_valign (face, GTK_ALIGN_CENTER);
  bs_add (face, bs_centred (bs_label_new (key, "key")));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
  return button;
}

static void
add_place (BsBitTiles *self, guint exponent, gboolean can_click)
{
  Place *place = &self->places[exponent];
  GtkWidget *column = bs_add (GTK_WIDGET (self), bs_column_new (can_click ? 5 : 0));
  GtkWidget *face = bs_column_new (0);

  place->digit = bs_add (face, bs_centred (bs_label_new ("0", "bit-digit")));
  place->tile =
      bs_add (column, bs_styled (can_click ? make_switch (self, face, exponent) : face, "bit"));

  GtkWidget *under = bs_add (column, bs_row_new (3));
  gtk_widget_set_halign (under, GTK_ALIGN_CENTER);
  place->weight = bs_add (under, bs_label_new (NULL, "bit-weight"));
  place->pips = bs_add (under, g_object_new (GTK_TYPE_GRID, "row-spacing", 1, "column-spacing", 1,
                                             "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL));
  set_weight (place, (gint64) 1 << exponent);
}

static BsBitTiles *
new_tiles (guint n_bits, guint group, gboolean can_click, const char *style)
{
  BsBitTiles *self = g_object_new (BS_TYPE_BIT_TILES, "spacing", 3, "halign", GTK_ALIGN_CENTER,
                                   "valign", GTK_ALIGN_START, NULL);

  self->n_bits = MIN (n_bits, MOST_TILES);
  for (guint exponent = self->n_bits; exponent-- > 0;)
    {
      add_place (self, exponent, can_click);
      if (exponent > 0 && exponent % group == 0)
        gtk_widget_set_margin_end (gtk_widget_get_last_child (GTK_WIDGET (self)), 6);
    }
  bs_set_class (bs_styled (GTK_WIDGET (self), style), "many", self->n_bits > MOST_LARGE_TILES);
  return self;
}

guint
bs_bit_tiles_group_for (BsBase base)
{
  return base == BS_BASE_OCT ? 3 : 4;
}

BsBitTiles *
bs_bit_tiles_new (guint n_bits, guint group, const char *style)
{
  return new_tiles (n_bits, group, FALSE, style);
}

BsBitTiles *
bs_bit_tiles_new_switches (BsNumberField *field, BsBase base, guint n_bits, guint group,
                           guint least_digits)
{
  BsBitTiles *self = new_tiles (n_bits, group, TRUE, "steps");

  self->field = field;
  self->base = base;
  self->least_digits = least_digits;
  g_signal_connect_object (field, "edited", G_CALLBACK (follow_field), self, G_CONNECT_SWAPPED);
  g_object_set (self, "spacing", n_bits > MOST_LARGE_TILES ? 2 : 6, "homogeneous", TRUE, "halign",
                GTK_ALIGN_FILL, "hexpand", TRUE, NULL);
  bs_number_field_take_keys (field);
  return self;
}

static void
bs_bit_tiles_class_init (BsBitTilesClass *klass)
{
}

static void
bs_bit_tiles_init (BsBitTiles *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "bits");
}
