/* The editor's draft: painting it, checking it and keeping it. */
#include "games/corridor/editor/model/bs-editor.h"
#include "games/corridor/editor/model/bs-kept-drafts.h"
#include "platform/bs-language.h"
#include "platform/bs-writer.h"
#include "play/model/bs-match-file.h"
#include "support/model-fixture.h"
#include "text/bs-error-text.h"

static BsDraft
decode (const char *json)
{
  g_autoptr (GBytes) bytes = fixture_bytes (json);
  g_autoptr (GError) error = NULL;
  BsDraft draft;

  bs_draft_decode (&draft, bytes, &error);
  g_assert_no_error (error);
  return draft;
}

static void
test_causes (void)
{
  static const struct
  {
    const char *json;
    BsCheckKind kind;
    int fault;
  } cases[] = {
    { HEIST ("'board':['.#.','S#*','.!.']"), BS_CHECK_WALLED_IN },
    { HEIST ("'charges':[1],'board':['...','S.*','...']"), BS_CHECK_CHARGES },
    { HEIST ("'legend':{'D':{'door':5}},'board':['.#.','SD*','.#.']"), BS_CHECK_DOORS },
    { HEIST ("'board':['###','Sv*','###']"), BS_CHECK_WATCHERS },
    { HEIST ("'charges':[1],'board':['###','Sv*','###']"), BS_CHECK_NO_WAY },
    { HEIST ("'board':['...','S<*','...']"), BS_CHECK_FAULTY, BS_ERROR_START_IS_DEADLY },
    { HEIST ("'move_limit':1,'board':['..*','S..','...']"), BS_CHECK_FAULTY,
      BS_ERROR_LIMIT_BELOW_PAR },
    { HEIST (
          "'board':['>..................','>................##','>............######','S........."
          "........*']"),
      BS_CHECK_FAULTY, BS_ERROR_PERIOD_TOO_LONG },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const BsDraft draft = decode (cases[i].json);
      g_autoptr (BsDraftCheck) check = bs_draft_check (&draft, NULL);

      g_assert_cmpint (check->kind, ==, cases[i].kind);
      g_assert_cmpint (check->fault != NULL ? check->fault->code : 0, ==, cases[i].fault);
    }
}

static void
test_gem_brings_charges (void)
{
  BsDraft bare = decode (HEIST ("'board':['....','S..*','....']"));
  BsDraft dealt = decode (HEIST ("'charges':[1,2],'board':['....','S..*','....']"));

  bs_draft_paint (&bare, (BsCell){ 0, 2 }, (BsBrush){ '$' });
  bs_draft_paint (&dealt, (BsCell){ 0, 2 }, (BsBrush){ '$' });

  g_autoptr (BsDraftCheck) check = bs_draft_check (&bare, NULL);

  g_assert_cmpint (check->kind, ==, BS_CHECK_WINNABLE);
  g_assert_false (check->has_lost_gem);
  g_assert_cmpuint (dealt.kit.n_charges, ==, 2);
}

/* Whatever is painted comes back from the draft's file, and a level that the editor calls winnable
 * opens with the same par. */
static void
test_random_drafts (void)
{
  BsRandom random = bs_random_new (1);
  guint winnable = 0;

  for (guint round = 0; round < 60; round++)
    {
      BsDraft draft, again;

      bs_draft_init (&draft);
      for (guint i = 0; i < round / 3; i++)
        {
          const BsCell cell = { (int) bs_random_below (&random, draft.rows),
                                (int) bs_random_below (&random, draft.length) };
          const BsLegendEntry entry = { i % 2 == 0 ? BS_TILE_PAD : BS_TILE_DOOR,
                                        bs_random_below (&random, BS_PAD_SHR + 1),
                                        bs_random_below (&random, 16) };

          bs_draft_paint (&draft, cell,
                          (BsBrush){ "##!.S*^v<>C124\0"[bs_random_below (&random, 16)], entry });
        }
      bs_draft_resize (&draft, (int) bs_random_between (&random, 1, 12),
                       (int) bs_random_between (&random, 1, 16));

      g_autoptr (GBytes) bytes = bs_draft_encode (&draft);
      g_autoptr (BsDraftCheck) check = bs_draft_check (&draft, NULL);
      g_assert_true (bs_draft_decode (&again, bytes, NULL));

      g_autoptr (BsCorridorBoard) board = bs_draft_make_board (&draft, NULL);
      g_autoptr (BsCorridorBoard) board_again = bs_draft_make_board (&again, NULL);
      g_assert_cmpmem (board->cells, board->rows * board->length, board_again->cells,
                       again.rows * again.length);
      if (check->kind != BS_CHECK_WINNABLE)
        continue;

      g_autoptr (BsMatch) match = bs_draft_make_match (&draft, check);
      g_autoptr (GBytes) saved = bs_match_encode (match);
      g_autoptr (BsMatch) opened = bs_match_decode (saved, NULL);
      g_assert_nonnull (opened);
      fixture_finish (opened);
      g_assert_cmpuint (bs_corridor_get_moves (BS_CORRIDOR (bs_match_get_position (opened))), ==,
                        check->way->len);
      winnable++;
    }
  g_assert_cmpuint (winnable, >, 20);
}

static void
test_letters (void)
{
  const BsBrush extra = { .entry = { BS_TILE_PAD, BS_PAD_NOT } };
  BsDraft draft;

  bs_draft_init (&draft);
  bs_draft_set_card_bits (&draft, 8);
  bs_draft_resize (&draft, 7, 30);
  for (int i = 0; i < 23; i++)
    g_assert_cmpint (bs_draft_paint (&draft, (BsCell){ 0, i },
                                     (BsBrush){ .entry = { BS_TILE_DOOR, .value = i } }),
                     ==, BS_PAINT_DONE);
  g_assert_cmpint (bs_draft_paint (&draft, (BsCell){ 2, 0 }, extra), ==, BS_PAINT_NO_LETTER_LEFT);
  g_assert_cmpint (
      bs_draft_paint (&draft, (BsCell){ 2, 0 }, (BsBrush){ .entry = { BS_TILE_DOOR, .value = 1 } }),
      ==, BS_PAINT_DONE);
  g_assert_cmpint (draft.cells[2][0], ==, 'B');
  g_assert_cmpint (bs_draft_paint (&draft, (BsCell){ 0, 0 }, extra), ==, BS_PAINT_DONE);
  g_assert_cmpint (bs_draft_paint (&draft, draft.start, extra), ==, BS_PAINT_CELL_TAKEN);
}

static void
test_unreadable_files (void)
{
  static const char *const files[] = { "{", DUEL ("human"), HEIST ("'board':['S?*','...','...']"),
                                       HEIST ("'locks':[{'max':0}],'board':['S.*','...','...']") };
  g_autofree char *path = g_build_filename (fixture_profile_folder (), BS_DRAFT_FILE, NULL);
  BsDraft draft;

  fixture_write (path, "damaged");

  g_autoptr (BsEditor) editor = bs_editor_new (fixture_profile_folder ());
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GError) error = NULL;

      fixture_write (fixture_path ("bad"), files[i]);
      g_assert_false (bs_draft_load (&draft, fixture_path ("bad"), &error));
      g_assert_nonnull (error);
    }
  fixture_write (fixture_path ("good"), LEVEL);
  g_assert_true (bs_draft_load (&draft, fixture_path ("good"), NULL));
  g_assert_true (bs_editor_replace (editor, &draft, NULL));
  bs_writer_flush ();
  while (bs_editor_get_check (editor) == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_autofree char *set_aside = bs_editor_take_set_aside (editor);
  fixture_assert_holds (set_aside, "damaged");

  g_autoptr (BsEditor) later = bs_editor_new (fixture_profile_folder ());
  g_assert_cmpint (bs_editor_get_draft (later)->cells[5][3], ==, '!');
  while (bs_editor_get_check (later) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
draw_wall (BsEditor *editor, int column)
{
  BsDraft draft = *bs_editor_get_draft (editor);

  bs_draft_paint (&draft, (BsCell){ 0, column }, (BsBrush){ '#' });
  bs_editor_change (editor, &draft, 0);
}

static void
test_numbers_in_another_base (void)
{
  static const char *const cases[][2] = {
    { WITH_SETUP ("'locks':[{},{'value':'0101'}]"),
      "Lock 2: “value” must be in decimal, but “0101” looks like another base. Write 5 or 101," },
    { WITH_SETUP ("'locks':[{'from':'OCT','max':'077'}]"), "Write 63 or 77," },
    { HEIST ("'legend':{'p':{'pad':'or','value':'0011'}},'board':['...','SP*','...']"),
      "Letter P of the “legend”: “value” must be in decimal" },
    { HEIST ("'card':{'bits':8},'legend':{'D':{'door':'101'}},'board':['.D.','S.*','...']"),
      "Write 5 or 101," },
    { HEIST ("'card':{'value':'0010'},'legend':{'D':{'door':1}},'board':['.D.','S.*','...']"),
      "Write 2 or 10," },
    /* The game itself saves the first of these. */
    { WITH_SETUP ("'locks':[{'value':1010},{'value':'19'},{'value':'10'},{'value':'01'}]") },
  };
  const char *path = fixture_path ("level.bsnake");

  bs_language_set (BS_LANGUAGE_ENGLISH);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      BsDraft draft;

      fixture_write (path, cases[i][0]);

      g_autoptr (BsMatch) match = bs_match_load (path, &error);
      g_autoptr (BsMatch) in_assignment = fixture_match (cases[i][0]);
      g_autofree char *message = error != NULL ? bs_error_text (error) : NULL;

      g_assert_cmpint (match != NULL, ==, cases[i][1] == NULL);
      g_assert_cmpint (bs_draft_load (&draft, path, NULL), ==, cases[i][1] == NULL);
      g_assert_true (message == NULL || strstr (message, cases[i][1]) != NULL);

      /* What the release saved after such a level was played. */
      g_assert_true (bs_match_save (in_assignment, path, NULL));

      g_clear_error (&error);

      g_autoptr (BsMatch) saved = bs_match_load (path, &error);

      g_assert_no_error (error);
    }
}

static guint
count_kept (BsEditor *editor)
{
  g_autoptr (GPtrArray) kept = bs_editor_list_kept (editor);

  return kept->len;
}

static void
settle (BsEditor *editor)
{
  bs_writer_flush ();
  while (bs_editor_get_check (editor) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_replaced_work_is_kept (void)
{
  const BsDraft level = decode (LEVEL);
  g_autoptr (BsEditor) editor = bs_editor_new (fixture_profile_folder ());

  /* Neither the blank room, nor a level as it came, nor one that was saved. */
  g_assert_true (bs_editor_replace (editor, &level, NULL));
  g_assert_true (bs_editor_replace (editor, &level, NULL));
  draw_wall (editor, 0);
  bs_editor_note_saved (editor);
  g_assert_true (bs_editor_replace (editor, &level, NULL));
  g_assert_cmpuint (count_kept (editor), ==, 0);
  draw_wall (editor, 1);
  settle (editor);

  g_autoptr (BsEditor) later = bs_editor_new (fixture_profile_folder ());
  fixture_fill_disk ();
  g_assert_false (bs_editor_replace (later, &level, NULL));
  fixture_empty_disk ();
  g_assert_cmpint (bs_editor_get_draft (later)->cells[0][1], ==, '#');

  g_assert_true (bs_editor_replace (later, &level, NULL));
  bs_editor_undo (later);
  g_assert_true (bs_editor_replace (later, &level, NULL));
  draw_wall (later, 2);
  g_assert_true (bs_editor_replace (later, &level, NULL));
  settle (later);

  g_autoptr (GPtrArray) kept = bs_kept_drafts_list (fixture_profile_folder ());
  g_assert_cmpuint (kept->len, ==, 2);
  g_assert_cmpint (((BsKeptDraft *) kept->pdata[0])->draft.cells[0][2], ==, '#');
  g_assert_cmpint (((BsKeptDraft *) kept->pdata[1])->draft.cells[0][1], ==, '#');
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/draft/causes", test_causes);
  fixture_add ("/draft/gem-brings-charges", test_gem_brings_charges);
  fixture_add ("/draft/random", test_random_drafts);
  fixture_add ("/draft/letters", test_letters);
  fixture_add ("/draft/unreadable-files", test_unreadable_files);
  fixture_add ("/draft/replaced-work-is-kept", test_replaced_work_is_kept);
  fixture_add ("/draft/numbers-in-another-base", test_numbers_in_another_base);
  return g_test_run ();
}
