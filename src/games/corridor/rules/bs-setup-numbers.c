#include "games/corridor/rules/bs-setup-numbers.h"

#include "base/bs-json-read.h"
#include "play/rules/bs-members.h"
#include "topics/conversion/bs-conversion.h"

#include <string.h>

static const char *const lock_numbers[] = { "value", "max" };

/* A number as it was typed, and its two readings. */
typedef struct
{
  char *digits;
  gboolean is_quoted;
  guint decimal;
  guint64 other;
} Doubt;

static void
doubt_clear (Doubt *self)
{
  g_free (self->digits);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Doubt, doubt_clear)

/* Decimal has no leading zeros, and a long row of bits is rarely a coincidence. A value that the
 * game drew may be one, but it is saved with its `max` and never in quotes. */
static gboolean
looks_unlike_decimal (JsonObject *object, const Doubt *doubt, BsBase base)
{
  const gsize length = strlen (doubt->digits);

  if (doubt->digits[0] == '0')
    return TRUE;
  if (base != BS_BASE_BIN)
    return FALSE;
  return doubt->is_quoted ? length >= 3 : length >= 4 && !bs_json_has (object, "max");
}

/* Whether @member seems to be written in @base, where it would have another value. */
static gboolean
find_doubt (JsonObject *object, const char *member, BsBase base, Doubt *doubt)
{
  if (!bs_json_has (object, member)
      || !bs_json_read_uint (object, member, 0, G_MAXUINT, &doubt->decimal, NULL))
    return FALSE;
  doubt->is_quoted = bs_json_read_text (object, member, &doubt->digits, NULL);
  if (!doubt->is_quoted)
    doubt->digits = g_strdup_printf ("%u", doubt->decimal);
  return looks_unlike_decimal (object, doubt, base)
         && g_ascii_string_to_unsigned (doubt->digits, bases[base].radix, 0, BS_MAX_LOCK_VALUE,
                                        &doubt->other, NULL)
         && doubt->other != doubt->decimal;
}

/* The object of a conversion lock, and the base that is not decimal; NULL for any other lock. */
static JsonObject *
find_lock (JsonObject *setup, const BsCorridorTerms *terms, guint index, BsBase *base)
{
  JsonArray *locks = NULL;

  bs_json_read_list (setup, "locks", 1, BS_MAX_LOCKS, &locks, NULL);
  if (locks == NULL || terms->locks[index].is_any_topic)
    return NULL;

  const BsConversion conversion =
      bs_question_as_conversion (terms->locks[index].question).conversion;

  *base = conversion.from != BS_BASE_DEC ? conversion.from : conversion.to;
  return json_array_get_object_element (locks, index);
}

void
bs_setup_warn_of_numbers (JsonObject *setup, const BsCorridorTerms *terms, GPtrArray *warnings)
{
  for (guint i = 0; i < terms->n_locks; i++)
    for (guint j = 0; j < G_N_ELEMENTS (lock_numbers); j++)
      {
        g_auto (Doubt) doubt = { NULL };
        BsBase base;
        JsonObject *lock = find_lock (setup, terms, i, &base);

        if (lock != NULL && find_doubt (lock, lock_numbers[j], base, &doubt))
          bs_warnings_add (warnings, &(BsWarning){ .kind = BS_WARNING_READ_AS_DECIMAL,
                                                   .place = BS_PLACE_LOCK,
                                                   .place_number = i + 1,
                                                   .member = lock_numbers[j],
                                                   .base = base,
                                                   .digits = doubt.digits,
                                                   .value = doubt.decimal,
                                                   .meant_value = doubt.other });
      }
}

/* @object may be NULL. */
static gboolean
check_number (JsonObject *object, const char *member, BsBase base, BsPlace place,
              guint place_number, GError **error)
{
  g_auto (Doubt) doubt = { NULL };

  if (object == NULL || !find_doubt (object, member, base, &doubt) || !doubt.is_quoted)
    return TRUE;
  return bs_fail (error, BS_ERROR_NUMBER_NOT_DECIMAL, .place = place, .place_number = place_number,
                  .member = member, .text = doubt.digits, .found = doubt.decimal,
                  .expected = doubt.other);
}

static gboolean
check_legend (JsonObject *legend, GError **error)
{
  g_autoptr (GList) names = json_object_get_members (legend);

  for (const GList *each = names; each != NULL; each = each->next)
    {
      g_autofree char *name = bs_trim (each->data);
      const guint letter = g_ascii_toupper (*name);
      JsonNode *node = json_object_get_member (legend, each->data);
      JsonObject *entry = json_node_get_object (node);

      if (!check_number (entry, "value", BS_BASE_BIN, BS_PLACE_LETTER, letter, error)
          || !check_number (entry, "door", BS_BASE_BIN, BS_PLACE_LETTER, letter, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
bs_setup_check_numbers (JsonObject *setup, guint version, const BsCorridorTerms *terms,
                        GError **error)
{
  JsonObject *card = NULL, *legend = NULL;

  for (guint i = 0; i < terms->n_locks; i++)
    for (guint j = 0; j < G_N_ELEMENTS (lock_numbers); j++)
      {
        BsBase base = BS_BASE_BIN;
        JsonObject *lock = find_lock (setup, terms, i, &base);

        if (!check_number (lock, lock_numbers[j], base, BS_PLACE_LOCK, i + 1, error))
          return FALSE;
      }
  /* Version 1 ignores the rest, and a saved match keeps ignored members as they were typed. */
  if (version == 1)
    return TRUE;
  bs_json_read_object (setup, "card", &card, NULL);
  bs_json_read_object (setup, "legend", &legend, NULL);
  return check_number (card, "value", BS_BASE_BIN, BS_PLACE_CARD, 0, error)
         && (legend == NULL || check_legend (legend, error));
}
