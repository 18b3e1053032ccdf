#include "games/corridor/rules/bs-corridor-setup.h"

#include "base/bs-error.h"
#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "games/corridor/rules/bs-board-setup.h"
#include "games/corridor/rules/bs-corridor-level.h"
#include "games/corridor/rules/bs-corridor-lock.h"

/* The newest members come first in both tables, so that an older version uses only the tail. */
#define N_QUESTION_MEMBERS 3
static const BsMember lock_members[] = {
  { "question", TRUE, { "pregunta" } },
  { "topic", TRUE, { "skill", "tema" } },
  { "bits", TRUE, { "width" } },
  { "from", TRUE, { "base", "de", "desde" } },
  { "to", TRUE, { "a", "hasta" } },
  { "value", TRUE, { "number", "valor", "numero" } },
  { "max", TRUE, { "maximum", "maxvalue", "maximo" } },
  { NULL },
};
#define N_TOOL_MEMBERS 1
#define N_HEIST_MEMBERS 4
static const BsMember setup_members[] = {
  { "tools", TRUE, { "belt", "herramientas" } },
  { "exact", TRUE, { "exacto" } },
  { "card", TRUE, { "keycard", "tarjeta" } },
  { "legend", TRUE, { "leyenda" } },
  { "charges", TRUE, { "cargas" } },
  { "board" },
  { "base", TRUE, { "radix" } },
  { "move_limit", TRUE, { "limit", "maxmoves", "limite" } },
  { "aid", TRUE, { "help", "ayuda" } },
  { "locks", TRUE, { "cerradura", "cerraduras" } },
  { NULL },
};
static const BsMember card_members[] = { { "bits", TRUE }, { "value", TRUE }, { NULL } };
static const BsMember letter_members[] = {
  { "pad" }, { "door" }, { "value" }, { "shown", TRUE, { "base" } }, { NULL },
};

static const BsMembers letter_objects = { BS_PLACE_LETTER, "legend", letter_members,
                                          .by_letter = TRUE };
static const BsMembers card_object = { BS_PLACE_CARD, "card", card_members,
                                       .next = &letter_objects };
static const BsMembers lock_objects[] = {
  { BS_PLACE_LOCK, "locks", lock_members + N_QUESTION_MEMBERS },
  { BS_PLACE_LOCK, "locks", lock_members, .next = &card_object },
};
static const BsMembers setup_objects[] = {
  { BS_PLACE_SETUP, "setup", setup_members + N_TOOL_MEMBERS + N_HEIST_MEMBERS, &lock_objects[0] },
  { BS_PLACE_SETUP, "setup", setup_members + N_TOOL_MEMBERS, &lock_objects[1] },
  { BS_PLACE_SETUP, "setup", setup_members, &lock_objects[1] },
};

static const char *const aid_keys[] = {
  [BS_AID_FULL] = "full",
  [BS_AID_PLACES] = "places",
  [BS_AID_NONE] = "none",
  [BS_AID_UNSET] = NULL,
};

const BsMembers *
bs_corridor_get_setup_members (guint version)
{
  return &setup_objects[MIN (version, G_N_ELEMENTS (setup_objects)) - 1];
}

static gboolean
read_base (JsonObject *object, const char *member, gboolean allow_decimal, BsBase *base,
           GError **error)
{
  const char *keys[BS_N_BASES + 1];
  guint chosen;

  if (!bs_json_has (object, member))
    return TRUE;
  bs_base_list_keys (allow_decimal, keys);
  return bs_json_read_choice (object, member, keys, &chosen, error)
         && bs_base_from_key (keys[chosen], base);
}

static gboolean
read_lock (JsonObject *object, BsBase base, BsRandom *random, BsLock *lock, GError **error)
{
  BsConversion conversion = { base, BS_BASE_DEC };
  guint value = 0, max = 0;

  if (!read_base (object, "from", TRUE, &conversion.from, error)
      || !read_base (object, "to", TRUE, &conversion.to, error)
      || !bs_json_read_uint (object, "value", 0, BS_MAX_LOCK_VALUE, &value, error)
      || !bs_json_read_uint (object, "max", 1, BS_MAX_LOCK_VALUE, &max, error))
    return FALSE;
  if (conversion.from == conversion.to)
    return bs_fail (error, BS_ERROR_LOCK_SAME_BASES);
  if (max > 0 && value > max)
    return bs_fail (error, BS_ERROR_LOCK_VALUE_PAST_MAX, .found = value, .most = max);

  *lock = (BsLock){ bs_conversion_question (conversion, value), max,
                    .just_drawn = !bs_json_has (object, "value") };
  if (lock->just_drawn)
    {
      lock->max = max > 0 ? max : bs_lock_default_max (conversion);
      bs_lock_draw (lock, random);
    }
  return TRUE;
}

static gboolean
read_locks (JsonObject *setup, guint version, BsRandom *random, BsCorridorTerms *terms,
            GError **error)
{
  JsonArray *list = NULL;

  if (!bs_json_read_list (setup, "locks", 1, BS_MAX_LOCKS, &list, error))
    return FALSE;
  if (list == NULL)
    {
      g_autoptr (JsonObject) all_defaults = json_object_new ();

      terms->n_locks = 1;
      return read_lock (all_defaults, terms->base, random, &terms->locks[0], error);
    }

  terms->n_locks = json_array_get_length (list);
  for (guint i = 0; i < terms->n_locks; i++)
    {
      JsonObject *object = bs_json_item_object (list, i, "locks", error);

      if (object == NULL)
        return FALSE;
      if (!(version > 1 && bs_lock_has_question (object)
                ? bs_lock_read_question (object, random, &terms->locks[i], error)
                : read_lock (object, terms->base, random, &terms->locks[i], error)))
        {
          bs_error_locate (error, BS_PLACE_LOCK, i + 1);
          return FALSE;
        }
    }
  return TRUE;
}

gboolean
bs_corridor_base_read (JsonObject *setup, BsBase *base, GError **error)
{
  *base = BS_BASE_DEC;
  return read_base (setup, "base", FALSE, base, error);
}

gboolean
bs_corridor_terms_read (JsonObject *setup, guint version, BsRandom *random, BsCorridorTerms *terms,
                        GError **error)
{
  guint aid = BS_AID_UNSET;

  if (!bs_json_read_uint (setup, "move_limit", 1, BS_MAX_ACTIONS, &terms->move_limit, error)
      || !bs_json_read_choice (setup, "aid", aid_keys, &aid, error))
    return FALSE;
  terms->aid = aid;
  return read_locks (setup, version, random, terms, error);
}

BsPosition *
bs_corridor_read_unsolved (JsonObject *setup, guint version, BsRandom *random, GError **error)
{
  BsCorridorTerms terms = { .base = BS_BASE_DEC };

  if (!bs_corridor_base_read (setup, &terms.base, error))
    return NULL;

  g_autoptr (BsCorridorBoard) board = bs_corridor_board_read (setup, version, &terms.base, error);

  if (board == NULL || !bs_corridor_terms_read (setup, version, random, &terms, error))
    return NULL;

  g_autoptr (BsCorridorLevel) level = bs_corridor_level_new (board, &terms, error);
  return level != NULL ? bs_corridor_new (level) : NULL;
}

static void
write_lock (const BsLock *lock, JsonBuilder *builder)
{
  const BsConversionQuestion question = bs_question_as_conversion (lock->question);
  json_builder_begin_object (builder);
  bs_json_write_text (builder, "from", bases[question.conversion.from].key);
  bs_json_write_text (builder, "to", bases[question.conversion.to].key);
  bs_json_write_int (builder, "value", (gint64) question.value);
  if (lock->max > 0)
    bs_json_write_int (builder, "max", lock->max);
  json_builder_end_object (builder);
}

void
bs_corridor_terms_write (const BsCorridorTerms *terms, const BsCorridorBoard *board,
                         JsonBuilder *builder)
{
  bs_json_write_text (builder, "base", bases[terms->base].key);
  if (terms->aid != BS_AID_UNSET)
    bs_json_write_text (builder, "aid", aid_keys[terms->aid]);
  if (terms->move_limit > 0)
    bs_json_write_int (builder, "move_limit", terms->move_limit);
  if (board != NULL)
    bs_corridor_board_write (board, builder);

  json_builder_set_member_name (builder, "locks");
  json_builder_begin_array (builder);
  for (guint i = 0; i < terms->n_locks; i++)
    if (terms->locks[i].is_any_topic)
      bs_lock_write_question (&terms->locks[i], builder);
    else
      write_lock (&terms->locks[i], builder);
  json_builder_end_array (builder);
}

void
bs_corridor_write_setup (BsPosition *start, JsonBuilder *builder)
{
  bs_corridor_terms_write (bs_corridor_get_terms (BS_CORRIDOR (start)),
                           bs_corridor_get_board (BS_CORRIDOR (start)), builder);
}
