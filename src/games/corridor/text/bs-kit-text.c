#include "games/corridor/text/bs-kit-text.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *effect;
} pads[] = {
  /* Translators: a pad is a floor tile that changes the keycard; %s is a row of bits. AND, OR, XOR
     and NOT stay in English. */
  [BS_PAD_AND] = { N_ ("Pad AND %s"),
                   N_ ("It keeps the card’s bits where it has a 1, and turns the others to 0.") },
  [BS_PAD_OR] = { N_ ("Pad OR %s"),
                  N_ ("It turns the card’s bits to 1 where it has a 1, and keeps the others.") },
  [BS_PAD_XOR] = { N_ ("Pad XOR %s"),
                   N_ ("It flips the card’s bits where it has a 1, and keeps the others.") },
  [BS_PAD_ADD] = { N_ ("Pad that adds %s"), N_ ("It adds its number to the card, and a carry past "
                                                "the leftmost bit is lost.") },
  [BS_PAD_NOT] = { N_ ("Pad NOT"), N_ ("It flips every bit of the card.") },
  [BS_PAD_SHL] = { N_ ("Pad that shifts left"), N_ ("It moves the card’s bits one place left: the "
                                                    "leftmost is lost, and a 0 comes in.") },
  [BS_PAD_SHR] = { N_ ("Pad that shifts right"), N_ ("It moves the card’s bits one place right: "
                                                     "the rightmost is lost, and a 0 comes in.") },
};

char *
bs_card_bits_text (const BsKit *kit, guint8 card, BsMedium medium)
{
  GString *text = g_string_new (NULL);

  for (guint place = kit->card_bits; place-- > 0;)
    {
      g_string_append_c (text, (card >> place & 1) != 0 ? '1' : '0');
      /* A comma makes the voice pause between the halves of a byte. */
      if (medium == BS_MEDIUM_EAR && place > 0)
        g_string_append (text, place == 4 ? ", " : " ");
    }
  return g_string_free (text, FALSE);
}

char *
bs_card_text (const BsKit *kit, guint8 card, BsMedium medium)
{
  g_autofree char *bits = bs_card_bits_text (kit, card, medium);

  /* Translators: the keycard that opens doors; %s is its bits. */
  return kit->card_bits > 0 ? g_strdup_printf (_ ("Card: %s."), bits) : NULL;
}

char *
bs_charges_text (const BsKit *kit, const BsHand *hand)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint weights[BS_MAX_CHARGES];
  const guint left = bs_hand_list (hand, weights);

  if (kit->n_charges == 0)
    return NULL;
  for (guint i = 0; i < left; i++)
    g_string_append_printf (list, "%s%u", i > 0 ? ", " : "", weights[i]);
  if (left == 0)
    return g_strdup (_ ("No charge is left."));
  /* Translators: a move spends a charge for each 1 of its steps; %2$s is a list such as "1, 2, 8".
   */
  return g_strdup_printf (ngettext ("%1$u charge is left, of size %2$s.",
                                    "%1$u charges are left, of sizes %2$s.", left),
                          left, list->str);
}

const char *
bs_tool_name (BsTool tool)
{
  static const char *const names[] = { [BS_TOOL_DOUBLE] = NC_ ("tool", "Double"),
                                       [BS_TOOL_HALVE] = NC_ ("tool", "Halve"),
                                       [BS_TOOL_SPLIT] = NC_ ("tool", "Split") };

  return g_dpgettext2 (NULL, "tool", names[tool]);
}

const char *
bs_tool_effect_text (BsTool tool)
{
  static const char *const effects[] = {
    [BS_TOOL_DOUBLE] = N_ ("Every charge doubles: a shift left."),
    [BS_TOOL_HALVE] = N_ ("Every charge is halved, and the 1s are lost: a shift right."),
    [BS_TOOL_SPLIT] = N_ ("One charge becomes two of half its size: a borrow."),
  };

  return _ (effects[tool]);
}

char *
bs_belt_text (BsBelt belt)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint slot = 0; slot < bs_belt_count (belt); slot++)
    g_string_append_printf (list, "%s%s", slot > 0 ? ", " : "",
                            bs_tool_name (bs_belt_get (belt, slot)));
  /* Translators: %s is a list such as “Double, Split”. */
  return list->len > 0 ? g_strdup_printf (_ ("Tools: %s."), list->str) : NULL;
}

char *
bs_use_name (BsCorridorAction use)
{
  if (use.tool != BS_TOOL_SPLIT)
    return g_strdup (bs_tool_name (use.tool));
  return g_strdup_printf ("%s\u00A0%" G_GUINT64_FORMAT, bs_tool_name (use.tool), use.number);
}

char *
bs_door_number_text (const BsKit *kit, const BsLegendEntry *door, guint8 card, BsMedium medium)
{
  if (door->is_signed)
    {
      const int value = bs_kit_signed_value (kit, card);

      if (value >= 0)
        return g_strdup_printf (_ ("%d in two’s complement"), value);
      return g_strdup_printf (medium == BS_MEDIUM_EAR ? _ ("minus %d in two’s complement")
                                                      : _ ("−%d in two’s complement"),
                              -value);
    }
  if (door->shown != BS_BASE_BIN)
    return bs_number_in_words (card, door->shown, medium);

  g_autofree char *bits = bs_card_bits_text (kit, card, medium);

  return g_strdup_printf (_ ("%s in binary"), bits);
}

char *
bs_legend_entry_name (const BsKit *kit, const BsLegendEntry *entry, BsMedium medium)
{
  const gboolean is_door = entry->tile == BS_TILE_DOOR;
  g_autofree char *number = is_door ? bs_door_number_text (kit, entry, entry->value, medium)
                                    : bs_card_bits_text (kit, entry->value, medium);

  /* Translators: %s is the number that opens it, such as “C in hexadecimal”. */
  return g_strdup_printf (is_door ? _ ("Door %s") : _ (pads[entry->operation].name), number);
}

const char *
bs_pad_effect_text (BsPadOperation operation)
{
  return _ (pads[operation].effect);
}
