#include "games/corridor/rules/bs-kit-setup.h"

#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "games/corridor/rules/bs-corridor-action.h"
#include "games/corridor/rules/bs-corridor-terms.h"

#include <string.h>

/* A legend cannot use these: they already mean Snake, a camera and a patrol facing down. */
#define TAKEN_LETTERS "SCV"
#define SIGNED_KEY "SIGNED"

static gboolean
read_card (JsonObject *setup, BsKit *kit, GError **error)
{
  JsonObject *card = NULL;
  guint is_byte = FALSE;
  guint value = 0;

  if (!bs_json_read_object (setup, "card", &card, error)
      || (card != NULL
          && (!bs_json_read_choice (card, "bits", (const char *const[]){ "4", "8", NULL }, &is_byte,
                                    error)
              || !bs_json_read_uint (card, "value", 0, is_byte ? 255 : 15, &value, error))))
    {
      bs_error_locate (error, BS_PLACE_CARD, 0);
      return FALSE;
    }
  kit->card_bits = is_byte ? 8 : 4;
  kit->first_card = value;
  return TRUE;
}

static gboolean
read_card_value (JsonObject *object, const char *member, const BsKit *kit, gboolean is_signed,
                 guint8 *bits, GError **error)
{
  const int size = 1 << kit->card_bits;
  int value = 0;

  if (!bs_json_require (object, member, error))
    return FALSE;
  if (!bs_json_read_int (object, member, is_signed ? -size / 2 : 0, size - 1, &value))
    return bs_fail (error, is_signed ? BS_ERROR_SIGNED_MISFITS_CARD : BS_ERROR_VALUE_MISFITS_CARD,
                    .member = member, .found = kit->card_bits);
  *bits = (value + size) % size;
  return TRUE;
}

static gboolean
read_door (JsonObject *object, BsBase base, const BsKit *kit, BsLegendEntry *door, GError **error)
{
  const char *keys[BS_N_BASES + 2] = { SIGNED_KEY };
  guint shown = 1 + base;

  bs_base_list_keys (TRUE, keys + 1);
  if (!bs_json_read_choice (object, "shown", keys, &shown, error))
    return FALSE;
  *door = (BsLegendEntry){ BS_TILE_DOOR, .shown = shown == 0 ? BS_BASE_DEC : shown - 1,
                           .is_signed = shown == 0 };
  return read_card_value (object, "door", kit, door->is_signed, &door->value, error);
}

static gboolean
read_entry (JsonNode *node, BsBase base, const BsKit *kit, BsLegendEntry *entry, GError **error)
{
  JsonObject *object = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  guint operation = 0;

  if (object == NULL || bs_json_has (object, "pad") == bs_json_has (object, "door"))
    return bs_fail (error, BS_ERROR_LEGEND_MEANING);
  if (bs_json_has (object, "door"))
    return read_door (object, base, kit, entry, error);
  if (!bs_json_read_choice (object, "pad", bs_pad_keys, &operation, error))
    return FALSE;
  *entry = (BsLegendEntry){ BS_TILE_PAD, operation };
  return !bs_pad_has_operand (operation)
         || read_card_value (object, "value", kit, FALSE, &entry->value, error);
}

static gboolean
read_legend (JsonObject *legend, BsBase base, BsKit *kit, GError **error)
{
  g_autoptr (GList) names = json_object_get_members (legend);

  for (const GList *each = names; each != NULL; each = each->next)
    {
      g_autofree char *name = bs_trim (each->data);
      const char letter = g_ascii_toupper (*name);

      if (strlen (name) != 1 || !g_ascii_isalpha (letter) || strchr (TAKEN_LETTERS, letter) != NULL)
        return bs_fail (error, BS_ERROR_LEGEND_LETTER, .text = name);
      if (kit->legend[letter - 'A'].tile != BS_TILE_FLOOR)
        return bs_fail (error, BS_ERROR_JSON_DUPLICATE, .text = name);
      if (!read_entry (json_object_get_member (legend, each->data), base, kit,
                       &kit->legend[letter - 'A'], error))
        {
          bs_error_locate (error, BS_PLACE_LETTER, letter);
          return FALSE;
        }
    }
  return TRUE;
}

static gboolean
read_charges (JsonObject *setup, BsKit *kit, GError **error)
{
  JsonArray *list = NULL;
  BsHand hand = { 0 };

  if (!bs_json_read_list (setup, "charges", 1, BS_MAX_CHARGES, &list, error))
    return FALSE;
  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    {
      guint weight;

      if (!bs_json_item_uint (list, i, &weight) || __builtin_popcount (weight) != 1)
        return bs_fail (error, BS_ERROR_CHARGE_NO_POWER, .found = i + 1);
      bs_hand_add (&hand, weight);
    }
  bs_kit_set_hand (kit, &hand);
  return TRUE;
}

gboolean
bs_belt_read (JsonObject *object, BsBelt *belt, GError **error)
{
  JsonArray *list = NULL;

  *belt = (BsBelt){ 0 };
  if (!bs_json_read_list (object, "tools", 0, BS_BELT_SLOTS, &list, error))
    return FALSE;
  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    {
      g_autofree char *name = bs_json_item_text (list, i, "tools", NULL);
      BsTool tool = 0;

      while (tool < BS_N_TOOLS
             && (name == NULL || g_ascii_strcasecmp (name, bs_tool_keys[tool]) != 0))
        tool++;
      if (tool == BS_N_TOOLS)
        return bs_fail (error, BS_ERROR_TOOL_UNKNOWN, .found = i + 1);
      belt->counts[tool]++;
    }
  return TRUE;
}

void
bs_belt_write (BsBelt belt, JsonBuilder *builder)
{
  json_builder_begin_array (json_builder_set_member_name (builder, "tools"));
  for (guint slot = 0; slot < bs_belt_count (belt); slot++)
    json_builder_add_string_value (builder, bs_tool_keys[bs_belt_get (belt, slot)]);
  json_builder_end_array (builder);
}

gboolean
bs_kit_read (JsonObject *setup, BsBase base, BsKit *kit, GError **error)
{
  JsonObject *legend = NULL;

  *kit = (BsKit){ 0 };
  if (!read_card (setup, kit, error) || !bs_json_read_object (setup, "legend", &legend, error))
    return FALSE;
  if (legend == NULL || json_object_get_size (legend) == 0)
    *kit = (BsKit){ 0 };
  else if (!read_legend (legend, base, kit, error))
    return FALSE;
  return read_charges (setup, kit, error);
}

static void
write_entry (const BsKit *kit, const BsLegendEntry *entry, JsonBuilder *builder)
{
  if (entry->tile == BS_TILE_DOOR)
    {
      bs_json_write_int (builder, "door",
                         entry->is_signed ? bs_kit_signed_value (kit, entry->value) : entry->value);
      bs_json_write_text (builder, "shown",
                          entry->is_signed ? SIGNED_KEY : bases[entry->shown].key);
      return;
    }
  bs_json_write_text (builder, "pad", bs_pad_keys[entry->operation]);
  if (bs_pad_has_operand (entry->operation))
    bs_json_write_int (builder, "value", entry->value);
}

void
bs_kit_write (const BsKit *kit, JsonBuilder *builder)
{
  if (kit->n_charges > 0)
    {
      json_builder_begin_array (json_builder_set_member_name (builder, "charges"));
      for (guint i = 0; i < kit->n_charges; i++)
        json_builder_add_int_value (builder, kit->charges[i]);
      json_builder_end_array (builder);
    }
  if (bs_belt_count (kit->belt) > 0)
    bs_belt_write (kit->belt, builder);
  if (kit->card_bits == 0)
    return;
  json_builder_begin_object (json_builder_set_member_name (builder, "card"));
  bs_json_write_int (builder, "bits", kit->card_bits);
  bs_json_write_int (builder, "value", kit->first_card);
  json_builder_end_object (builder);
  json_builder_begin_object (json_builder_set_member_name (builder, "legend"));
  for (guint i = 0; i < BS_N_LETTERS; i++)
    if (kit->legend[i].tile != BS_TILE_FLOOR)
      {
        json_builder_begin_object (
            json_builder_set_member_name (builder, (char[]){ (char) ('A' + i), '\0' }));
        write_entry (kit, &kit->legend[i], builder);
        json_builder_end_object (builder);
      }
  json_builder_end_object (builder);
}
