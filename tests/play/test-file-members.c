/* Members that a level's author got wrong or made up: they are warned of, and kept. */
#include "base/bs-json-text.h"
#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/rules/bs-corridor.h"
#include "platform/bs-language.h"
#include "play/model/bs-new-match.h"
#include "play/text/bs-warning-text.h"
#include "support/model-fixture.h"

#include <string.h>

#define MIB (1 << 20)
#define WITH_LOCK(members) WITH_SETUP ("'locks':[{},{" members "}]")
#define DUEL_WITH(setup, top) ARCHERS ("'boards':[" FOREST "]" setup, top)
#define MEANT(name, meant) "“" name "” is ignored. Did you mean “" meant "”?"
#define MOVE(name, meant, where) "“" name "” is ignored where it is. Write “" meant "” " where "."
#define UNKNOWN(name) "“" name "” means nothing in this game and is ignored."
#define DECIMAL(name, digits, value, base, meant)                                                  \
  "Lock 2: “" name "” is always decimal, so “" digits "” is read as " value                        \
  ". If you meant it in " base ", write " meant "."

typedef struct
{
  const char *name;
  const char *level;
  const char *warnings;
} Case;

static const Case cases[] = {
  { "none", LEVEL },
  { "note", CORRIDOR (BOARD ",'note':1,'locks':[{'note':[]}]", ",'note':'Tuesday'") },
  { "capital", WITH_SETUP ("'AID':'none'") },
  { "both-cases", WITH_SETUP ("'aid':'full','AID':'none'"), MEANT ("AID", "aid") },
  { "joined", WITH_SETUP ("'moveLimit':3"), MEANT ("moveLimit", "move_limit") },
  { "two-slips", WITH_SETUP ("'moves-limt':3"), MEANT ("moves-limt", "move_limit") },
  { "singular", WITH_SETUP ("'lock':{'value':3}"), MEANT ("lock", "locks") },
  { "swapped", WITH_LOCK ("'form':'HEX'"), "Lock 2: " MEANT ("form", "from") },
  { "spanish", WITH_TOP ("'Título':'x'"), MEANT ("Título", "title") },
  { "base-of-lock", WITH_LOCK ("'base':'HEX'"), "Lock 2: " MEANT ("base", "from") },
  { "duel", DUEL_WITH (",'oponnent':'hard'", ""), MEANT ("oponnent", "opponent") },
  { "too-high", DUEL_WITH ("", ",'Rounds':1"),
    MOVE ("Rounds", "rounds", "directly inside “setup”") },
  { "too-deep", WITH_LOCK ("'aid':'full'"),
    "Lock 2: " MOVE ("aid", "aid", "directly inside “setup”") },
  { "title-in-setup", WITH_SETUP ("'title':'x'"),
    MOVE ("title", "title", "at the top of the file, outside “setup”") },
  { "outside-lock", WITH_SETUP ("'max':9"),
    MOVE ("max", "max", "inside one of the “locks” of “setup”") },
  { "made-up", WITH_TOP ("'author':'x','hint':'x'"), UNKNOWN ("author") "\n" UNKNOWN ("hint") },
  { "other-game", DUEL_WITH (",'locks':7", ""), UNKNOWN ("locks") },
  { "control", WITH_TOP ("'\\u009b2J':0"), UNKNOWN ("U+009B2J") },
  { "leading-zero", WITH_LOCK ("'value':'0110'"), DECIMAL ("value", "0110", "110", "binary", "6") },
  { "quoted-bits", WITH_LOCK ("'value':'111'"), DECIMAL ("value", "111", "111", "binary", "7") },
  { "bare-bits", WITH_LOCK ("'value':10011"), DECIMAL ("value", "10011", "10011", "binary", "19") },
  { "octal-answer", WITH_LOCK ("'from':'DEC','to':'OCT','max':'077'"),
    DECIMAL ("max", "077", "77", "octal", "63") },
  { "hex", WITH_LOCK ("'from':'HEX','value':'020'"),
    DECIMAL ("value", "020", "20", "hexadecimal", "32") },
  { "plainly-decimal",
    WITH_SETUP ("'locks':[{'value':101},{'value':'019'},{'value':'01'},{'max':1000},{'value':1011,'"
                "max':2000},{'from':'HEX','value':1000}]") },
  { "many", WITH_TOP ("'u1':1,'u2':1,'u3':1,'u4':1,'u5':1,'u6':1,'u7':1,'titel':1"),
    MEANT ("titel", "title") "\n" UNKNOWN ("u1") "\n" UNKNOWN ("u2") "\n" UNKNOWN (
        "u3") "\n" UNKNOWN ("u4") "\n" UNKNOWN ("u5") "\nThere are 2 more warnings." },
};

static void
test_warnings (gconstpointer data)
{
  const Case *each = data;
  g_autoptr (BsMatch) match = fixture_match (each->level);

  bs_language_set (BS_LANGUAGE_ENGLISH);

  g_autofree char *warnings = bs_match_warnings_text (match);
  g_assert_cmpstr (warnings, ==, each->warnings);
}

static BsMatch *
reopen (BsMatch *match)
{
  g_autoptr (GBytes) bytes = bs_match_encode (match);
  g_autoptr (GError) error = NULL;
  BsMatch *reopened = bs_match_decode (bytes, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (g_bytes_get_size (bytes), <=, MIB);
  return reopened;
}

/* Fails when a member is added to a writer and not to the list of its reader. */
static void
test_own_files_are_clean (void)
{
  g_autoptr (GPtrArray) matches = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (matches, fixture_match (DUEL ("human")));
  g_ptr_array_add (matches, fixture_match (CORRIDOR (BOARD ",'aid':'none','move_limit':9",
                                                     ",'title':'x','moves':['move w 1']")));
  for (guint drill = 1; drill <= BS_N_DRILLS; drill++)
    g_ptr_array_add (matches, bs_match_new_from_code (bs_drill_code (drill)));
  for (guint i = 0; i < matches->len; i++)
    {
      g_autoptr (BsMatch) reopened = reopen (matches->pdata[i]);
      g_assert_null (bs_match_warnings_text (reopened));
    }
}

static gboolean
saves (BsMatch *match, const char *json)
{
  g_autoptr (BsMatch) reopened = reopen (match);
  g_autoptr (GBytes) saved = bs_match_encode (reopened);
  g_autoptr (JsonNode) root = bs_json_parse (saved, G_MAXUINT, NULL);
  g_autoptr (GBytes) line = bs_json_print_node (root, FALSE);
  g_autofree char *piece = fixture_json (json);

  return g_strstr_len (g_bytes_get_data (line, NULL), (gssize) g_bytes_get_size (line), piece)
         != NULL;
}

static void
test_kept (void)
{
  g_autoptr (BsMatch) match =
      fixture_match (CORRIDOR (BOARD ",'Bsae':'HEX','locks':[{'value':1},{'value':2,'note':null}]",
                               ",'note':{'by':['Ana',true,{}]}"));
  g_autoptr (BsMatch) retry = bs_match_new_again (match);
  g_autoptr (BsMatch) replay = bs_match_new_replay (match);
  g_autoptr (BsMatch) duel = fixture_match (DUEL_WITH (",'wind':2", ",'note':'n'"));
  g_autoptr (BsMatch) rematch = bs_match_new_again (duel);
  BsMatch *const copies[] = { match, retry, replay };

  fixture_play (match, "move w 10");
  for (guint i = 0; i < G_N_ELEMENTS (copies); i++)
    {
      g_assert_true (saves (copies[i], "'setup':{'base':'BIN'"));
      g_assert_true (saves (
          copies[i], "'value':1},{'from':'BIN','to':'DEC','value':2,'note':null}],'Bsae':'HEX'}"));
      g_assert_true (saves (copies[i], "'note':{'by':['Ana',true,{}]}"));
    }
  g_assert_null (bs_match_warnings_text (retry));
  g_assert_true (saves (rematch, "'wind':2}"));
  g_assert_true (saves (rematch, "'note':'n'"));
}

/* Version 1 ignores a heist's members, but its save is of a version that would obey them. */
static void
test_ignored_members_stay_ignored (void)
{
  g_autoptr (BsMatch) match =
      fixture_match (WITH_SETUP (LOCK ",'charges':[4],'Exact':true,'legend':7,'wind':2"));

  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (BsMatch) reopened = reopen (match);

      g_assert_false (
          bs_corridor_get_board (BS_CORRIDOR (bs_match_get_position (reopened)))->is_heist);
      g_assert_true (saves (reopened, "'wind':2"));
      fixture_play (match, "move w 1");
    }
}

static void
test_odd_values_are_kept (void)
{
  g_autoptr (BsMatch) match = fixture_match (WITH_TOP (
      "'note':[0.1,3.0,1e20,-1e-7,1e999,-999999999999999999,'\\u001f\x7F\xC2\x9B\\n\\\\']"));

  g_assert_true (saves (
      match, "[0.1,3.0,1e+20,-1e-07,1e999,-999999999999999999,'\\u001f\\u007f\\u009b\\n\\\\']"));
}

/* A member that fills the file to its limit of bytes, or of values, gives way to the actions. */
static void
test_no_room (gconstpointer by_values)
{
  g_autoptr (GString) filler = g_string_new (by_values ? "[0" : "'");

  while (filler->len < (by_values ? 2 * 99950 : MIB - 400))
    g_string_append (filler, ",0");
  g_string_append (filler, by_values ? "]" : "'");

  g_autofree char *level = g_strdup_printf (WITH_TOP ("'filler':%s,'note':'small'"), filler->str);
  g_autoptr (BsMatch) match = fixture_match (level);
  g_assert_true (saves (match, "'filler'"));
  for (guint i = 0; i < 50; i++)
    fixture_play (match, "move w 0");
  g_assert_false (saves (match, "'filler'"));
  g_assert_true (saves (match, "'note':'small'"));
}

static void
test_any_letter_case (void)
{
  static const char *const pairs[][2] = {
    { "{'Format':'binary-snake','VERSION':2,'Game':'corridor','Title':'x','Setup':{'Base':'HEX','"
      "Move_Limit':9,"
      "'Board':['S.P.','....','...*'],'Legend':{'P':{'Pad':'or','Value':3}},'Card':{'Bits':8},'"
      "Locks':[{'Value':7}]}}",
      "{'format':'binary-snake','version':2,'game':'corridor','title':'x','setup':{'base':'HEX','"
      "move_limit':9,"
      "'board':['S.P.','....','...*'],'legend':{'P':{'pad':'or','value':3}},'card':{'bits':8},'"
      "locks':[{'value':7}]}}" },
    { DUEL_WITH (",'Rules':'brambles','Rounds':1,'Opponent':'hard'", ",'Puzzle':2"),
      DUEL_WITH (",'rules':'brambles','rounds':1,'opponent':'hard'", ",'puzzle':2") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (BsMatch) typed = fixture_match (pairs[i][0]);
      g_autoptr (BsMatch) clean = fixture_match (pairs[i][1]);

      fixture_assert_same (typed, clean);
    }
}

/* The release that saved it ignored the limit, and let these three moves be played. */
static void
test_played_match_keeps_its_rules (void)
{
  g_autoptr (BsMatch) match = fixture_match (CORRIDOR (
      BOARD "," LOCK ",'Move_Limit':2",
      ",'id':'a','moves':['move w 0','move w 0','move w 10'],'undone':0,'hints':0,'undos':0"));

  fixture_assert_actions (match, "move w 0, move w 0, move w 10");
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  fixture_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/file/warnings/", cases[i].name, NULL);
      fixture_add_data (path, &cases[i], test_warnings);
    }
  fixture_add ("/file/warnings/own-files-are-clean", test_own_files_are_clean);
  fixture_add ("/file/unknown/kept", test_kept);
  fixture_add ("/file/unknown/odd-values", test_odd_values_are_kept);
  fixture_add_data ("/file/unknown/no-room/bytes", GINT_TO_POINTER (FALSE), test_no_room);
  fixture_add_data ("/file/unknown/no-room/values", GINT_TO_POINTER (TRUE), test_no_room);
  fixture_add ("/file-members/any-letter-case", test_any_letter_case);
  fixture_add ("/file-members/played-match-keeps-its-rules", test_played_match_keeps_its_rules);
  fixture_add ("/file/ignored-members-stay-ignored", test_ignored_members_stay_ignored);
  return g_test_run ();
}
