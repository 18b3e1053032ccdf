/* Every way in which a match file is refused, with its facts and in both languages. */
#include "platform/bs-language.h"
#include "support/helpers.h"
#include "support/model-fixture.h"
#include "text/bs-error-text.h"

#include <string.h>

#define AT(kind, number) .place = BS_PLACE_##kind, .place_number = (number)
#define LINE(line, column_) AT (LINE, line), .column = (column_)
#define NINE(row) row "," row "," row "," row "," row "," row "," row "," row "," row
#define ROWS(first, second) "'board':['" first "','" second "'," NINE ("'....'") "]"
#define ROWS_OF(first, second) CORRIDOR (ROWS (first, second), "")
#define FORESTS(forests) ARCHERS ("'boards':[" forests "]", "")
#define DUEL_MOVES(moves) ARCHERS ("'boards':[" FOREST "]", ",'moves':[" moves "]")
#define EIGHT_DEEP "[[[[[[[["

typedef struct
{
  const char *name;
  const char *json;
  BsErrorCode code;
  BsErrorDetails details;
} Refusal;

static const Refusal refusals[] = {
  { "empty", " \r\n", BS_ERROR_JSON_EMPTY },
  { "latin-1", "{'title':\n'Le\xF3n'}", BS_ERROR_JSON_ENCODING, { LINE (2, 4) } },
  { "truncated", "{'format':\r\n'bin", BS_ERROR_JSON_TRUNCATED, { LINE (2, 5) } },
  { "two-objects", "{}{}", BS_ERROR_JSON_UNEXPECTED, { LINE (1, 3), .text = "{" } },
  { "missing-comma", "['a'\n'b']", BS_ERROR_JSON_MISSING_COMMA, { LINE (1, 5) } },
  { "trailing-comma", "['a',]", BS_ERROR_JSON_TRAILING_COMMA, { LINE (1, 5) } },
  { "curly-quotes", "{\u00A0“a”: 1}", BS_ERROR_JSON_QUOTES, { LINE (1, 3) } },
  { "open-string", "['a,\n'b']", BS_ERROR_JSON_OPEN_STRING, { LINE (1, 5) } },
  { "comment", "// mine\n{}", BS_ERROR_JSON_COMMENT, { LINE (1, 1) } },
  { "escape", "['C:\\x']", BS_ERROR_JSON_ESCAPE, { LINE (1, 5) } },
  { "leading-zero", "[0101]", BS_ERROR_JSON_NUMBER, { LINE (1, 2), .text = "0101" } },
  { "repeated", "{'to':1,'to':2}", BS_ERROR_JSON_DUPLICATE, { LINE (1, 9), .text = "to" } },
  { "repeated-by-escape",
    "{'to':1,'t\\u006f':2}",
    BS_ERROR_JSON_DUPLICATE,
    { LINE (1, 9), .text = "to" } },
  { "repeated-by-pair",
    "{'🐍':1,'\\ud83d\\udc0d':2}",
    BS_ERROR_JSON_DUPLICATE,
    { LINE (1, 8), .text = "🐍" } },
  { "depth",
    EIGHT_DEEP EIGHT_DEEP EIGHT_DEEP EIGHT_DEEP "[",
    BS_ERROR_JSON_DEPTH,
    { LINE (1, 34), .most = 32 } },

  { "list", "[]", BS_ERROR_NOT_A_MATCH },
  { "other-format", "{'format':'chess','version':1}", BS_ERROR_NOT_A_MATCH },
  { "newer", "{'format':'binary-snake','version':99,'game':'go'}", BS_ERROR_NEWER_VERSION },
  { "no-version", "{'format':'binary-snake'}", BS_ERROR_MEMBER_MISSING, { .member = "version" } },
  { "version-0",
    "{'format':'binary-snake','version':0}",
    BS_ERROR_MEMBER_RANGE,
    { .member = "version", .least = 1, .most = 3 } },
  { "other-game",
    MATCH ("go", "", ""),
    BS_ERROR_MEMBER_CHOICE,
    { .member = "game", .text = "corridor, archers" } },
  { "setup",
    "{'format':'binary-snake','version':1,'game':'archers','setup':[]}",
    BS_ERROR_MEMBER_NOT_OBJECT,
    { .member = "setup" } },
  { "moves", WITH_TOP ("'moves':'move d 1'"), BS_ERROR_MEMBER_NOT_LIST, { .member = "moves" } },
  { "move",
    WITH_TOP ("'moves':['move d 1',5]"),
    BS_ERROR_MEMBER_ITEM_NOT_TEXT,
    { .member = "moves", .found = 2 } },
  { "title", WITH_TOP ("'title':[]"), BS_ERROR_MEMBER_NOT_TEXT, { .member = "title" } },
  { "undone",
    WITH_TOP ("'moves':['move d 1'],'undone':2"),
    BS_ERROR_MEMBER_RANGE,
    { .member = "undone", .most = 1 } },
  { "half-a-hint",
    WITH_TOP ("'hints':0.5"),
    BS_ERROR_MEMBER_RANGE,
    { .member = "hints", .most = G_MAXUINT } },

  { "no-board", CORRIDOR ("", ""), BS_ERROR_MEMBER_MISSING, { .member = "board" } },
  { "rows",
    CORRIDOR ("'board':['S*']", ""),
    BS_ERROR_CORRIDOR_ROWS,
    { .found = 1, .expected = 11, .least = 11 } },
  { "one-column",
    CORRIDOR ("'board':['S','*'," NINE ("'.'") "]", ""),
    BS_ERROR_CORRIDOR_LENGTH,
    { .found = 1, .least = 2, .most = 4096 } },
  { "short-row",
    ROWS_OF ("S.*", "...."),
    BS_ERROR_ROW_LENGTH,
    { .row = 1, .found = 3, .expected = 4 } },
  { "symbol",
    ROWS_OF ("S..*", "░░3."),
    BS_ERROR_CELL_SYMBOL,
    { .row = 2, .column = 3, .text = "3" } },
  { "two-snakes", ROWS_OF ("S..*", "S..."), BS_ERROR_SYMBOL_COUNT, { .text = "S", .found = 2 } },
  { "no-way", ROWS_OF ("S!.*", "!..."), BS_ERROR_NO_WAY },
  { "limit", WITH_SETUP ("'move_limit':1"), BS_ERROR_LIMIT_BELOW_PAR, { .found = 1, .least = 2 } },
  { "decimal-moves",
    WITH_SETUP ("'base':'DEC'"),
    BS_ERROR_MEMBER_CHOICE,
    { .member = "base", .text = "BIN, OCT, HEX" } },
  { "nine-locks",
    WITH_SETUP ("'locks':[" NINE ("{}") "]"),
    BS_ERROR_MEMBER_COUNT,
    { .member = "locks", .found = 9, .least = 1, .most = 8 } },
  { "bare-lock",
    WITH_SETUP ("'locks':[19]"),
    BS_ERROR_MEMBER_ITEM_NOT_OBJECT,
    { .member = "locks", .found = 1 } },
  { "lock-value",
    WITH_SETUP ("'locks':[{},{'value':65536}]"),
    BS_ERROR_MEMBER_RANGE,
    { AT (LOCK, 2), .member = "value", .most = 65535 } },
  { "lock-bases",
    WITH_SETUP ("'locks':[{'to':'bin'}]"),
    BS_ERROR_LOCK_SAME_BASES,
    { AT (LOCK, 1) } },
  { "lock-max",
    WITH_SETUP ("'locks':[{'value':9,'max':8}]"),
    BS_ERROR_LOCK_VALUE_PAST_MAX,
    { AT (LOCK, 1), .found = 9, .most = 8 } },
  { "undrawn-lock",
    CORRIDOR (BOARD, ",'moves':['move w 10','move d 11','answer 19']"),
    BS_ERROR_LOCK_UNDRAWN,
    { AT (ACTION, 3) } },
  { "verb",
    WITH_TOP ("'moves':['jump']"),
    BS_ERROR_ACTION_UNKNOWN,
    { AT (ACTION, 1), .text = "jump" } },
  { "direction",
    WITH_TOP ("'moves':['move q 1']"),
    BS_ERROR_ACTION_DIRECTION,
    { AT (ACTION, 1), .text = "q" } },
  { "digit",
    WITH_TOP ("'moves':['move w 1','move d 7']"),
    BS_ERROR_NUMBER_DIGIT,
    { AT (ACTION, 2), .text = "7", .radix = 2 } },
  { "early-answer",
    WITH_TOP ("'moves':['answer 19']"),
    BS_ERROR_ACTION_REFUSED,
    { AT (ACTION, 1), .refusal = BS_REFUSAL_NO_LOCK } },
  { "verb-of-the-archers",
    WITH_TOP ("'moves':['shoot d']"),
    BS_ERROR_ACTION_REFUSED,
    { AT (ACTION, 1), .refusal = BS_REFUSAL_OTHER_GAME } },
  { "verb-of-the-corridor",
    ARCHERS ("'boards':[" FOREST "]", ",'moves':['answer 19']"),
    BS_ERROR_ACTION_REFUSED,
    { AT (ACTION, 1), .refusal = BS_REFUSAL_OTHER_GAME } },
  { "after-the-end",
    WITH_TOP ("'moves':['move d 11','move w 1']"),
    BS_ERROR_ACTION_REFUSED,
    { AT (ACTION, 2), .refusal = BS_REFUSAL_MATCH_OVER } },

  { "no-forest",
    FORESTS (""),
    BS_ERROR_MEMBER_COUNT,
    { .member = "boards", .least = 1, .most = 5 } },
  { "forest-shape",
    FORESTS ("['A..','..B']"),
    BS_ERROR_FOREST_SHAPE,
    { AT (BOARD, 1), .row = 2, .column = 3 } },
  { "forest-sizes",
    FORESTS (FOREST ",['AB.......',"
                    "'.........','.........','.........','.........','.........','.........','....."
                    "....','.........']"),
    BS_ERROR_FOREST_SIZES_DIFFER,
    { AT (BOARD, 2), .found = 9, .expected = 5 } },
  { "parted",
    FORESTS ("['AX..B','X....','.....','.....','.....']"),
    BS_ERROR_ARCHERS_PARTED,
    { AT (BOARD, 1) } },
  { "tree",
    DUEL_MOVES ("'move w','move s','move d'"),
    BS_ERROR_ACTION_REFUSED,
    { AT (ACTION, 3), .refusal = BS_REFUSAL_TREE } },
  { "steps-in-forest",
    DUEL_MOVES ("'move w 10'"),
    BS_ERROR_ACTION_EXTRA,
    { AT (ACTION, 1), .text = "10" } },
};

/* Also asserts that the sentence states the facts. */
static char *
word (const GError *error, BsLanguage language)
{
  const BsErrorDetails *details = bs_error_get_details (error);
  const guint numbers[] = { details->place_number, details->row,   details->column, details->found,
                            details->expected,     details->least, details->most };

  bs_language_set (language);

  char *sentence = bs_error_text (error);
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      g_autofree char *number =
          g_strdup_printf ("\\b%u\\b|%u×|×%u", numbers[i], numbers[i], numbers[i]);
      g_assert_true (numbers[i] == 0 || g_regex_match_simple (number, sentence, 0, 0));
    }
  g_assert_true (details->member == NULL || strstr (sentence, details->member) != NULL);
  g_assert_true (details->text == NULL || strstr (sentence, details->text) != NULL);
  return sentence;
}

static void
test_refusal (gconstpointer data)
{
  const Refusal *refusal = data;
  g_autoptr (GError) error = NULL;

  g_assert_null (fixture_decode (refusal->json, &error));
  assert_error_details (error, refusal->code, &refusal->details);

  g_autofree char *english = word (error, BS_LANGUAGE_ENGLISH);
  g_autofree char *spanish = word (error, BS_LANGUAGE_SPANISH);
  g_assert_cmpstr (english, !=, spanish);
}

static void
assert_moves_refused (const char *move, guint count, BsErrorCode code, BsErrorDetails details)
{
  g_autoptr (GString) moves = g_string_new (move);

  while (--count > 0)
    g_string_append (g_string_append_c (moves, ','), move);

  g_autofree char *json = g_strdup_printf (WITH_TOP ("'moves':[%s]"), moves->str);
  g_assert_cmpuint (strlen (json), <=, 1 << 20);
  test_refusal (&(Refusal){ NULL, json, code, details });
}

static void
test_too_many_actions (void)
{
  assert_moves_refused ("'move w 0'", 20001, BS_ERROR_MEMBER_COUNT,
                        (BsErrorDetails){ .member = "moves", .found = 20001, .most = 20000 });
}

static void
test_too_many_values (void)
{
  assert_moves_refused ("\n{}", 200000, BS_ERROR_JSON_VALUES,
                        (BsErrorDetails){ LINE (99981, 1), .most = 100000 });
}

static void
test_no_room_to_save (void)
{
  g_autofree char *ones = g_strnfill (64, '1');
  g_autofree char *move = g_strdup_printf ("'move a %s'", ones);

  assert_moves_refused (move, 14160, BS_ERROR_ACTION_REFUSED,
                        (BsErrorDetails){ AT (ACTION, 13202), .refusal = BS_REFUSAL_MATCH_FULL });
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  fixture_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autofree char *path = g_strconcat ("/file/refusals/", refusals[i].name, NULL);
      fixture_add_data (path, &refusals[i], test_refusal);
    }
  fixture_add ("/file/refusals/too-many-actions", test_too_many_actions);
  fixture_add ("/file/refusals/too-many-values", test_too_many_values);
  fixture_add ("/file/refusals/no-room-to-save", test_no_room_to_save);
  return g_test_run ();
}
