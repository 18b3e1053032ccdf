#include "games/corridor/tower/cli/bs-tower-cli.h"

#include "base/bs-json-text.h"
#include "cli/bs-ask.h"
#include "games/corridor/daily/cli/bs-daily-option.h"
#include "games/corridor/rules/bs-kit-setup.h"
#include "games/corridor/tower/cli/bs-tower-prompt.h"
#include "games/corridor/tower/model/bs-tower-file.h"
#include "games/corridor/tower/text/bs-tower-text.h"
#include "text/bs-error-text.h"

typedef struct
{
  const char *path;
  gboolean is_unsaved;
} Saving;

static void
autosave (BsTower *tower, Saving *saving)
{
  saving->is_unsaved = !bs_tower_save (tower, saving->path);
}

static BsExit
play_run (const BsOptions *arguments, BsTower *tower)
{
  Saving saving = { bs_options_get (arguments, "save") };

  if (saving.path != NULL)
    {
      if (!bs_options_has (arguments, "force") && !bs_tower_may_replace (tower, saving.path))
        return BS_EXIT_BAD_INPUT;
      autosave (tower, &saving);
      if (saving.is_unsaved)
        return BS_EXIT_BAD_INPUT;
      g_signal_connect (tower, "changed", G_CALLBACK (autosave), &saving);
    }
  bs_tower_prompt (tower);
  g_signal_handlers_disconnect_by_data (tower, &saving);
  return saving.is_unsaved ? BS_EXIT_BAD_INPUT : BS_EXIT_DONE;
}

static BsMatch *
open_floor (guint32 seed, guint number)
{
  const BsFloor floor = bs_floor_generate (seed, number);
  g_autoptr (BsPosition) start = bs_floor_start (&floor, (BsBelt){ 0 });
  g_autofree char *title = bs_floor_title (number);

  return bs_match_new (start, &(BsMatchNotes){ .title = title });
}

BsExit
bs_command_tower (const BsOptions *arguments, const char *operand, BsMatch **match)
{
  guint floor = 0;
  guint32 seed;

  if (!bs_arguments_number (arguments, "floor", 1, BS_N_FLOORS, &floor)
      || !bs_arguments_seed_or_day (arguments, &seed))
    return BS_EXIT_USAGE;
  bs_welcome ();
  if (floor > 0)
    {
      *match = open_floor (seed, floor);
      return BS_EXIT_DONE;
    }

  g_autoptr (BsTower) tower = bs_tower_new (&(BsRun){ seed }, NULL, NULL);

  return play_run (arguments, tower);
}

static void
show (BsTower *tower)
{
  const BsRun *run = bs_tower_get_run (tower);
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (bs_tower_get_match (tower)));
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  bs_json_write_text (builder, "game", "tower");
  bs_json_write_text (builder, "code", bs_tower_get_notes (tower)->code);
  bs_json_write_text (builder, "state",
                      run->cleared == BS_N_FLOORS ? "won"
                      : bs_run_is_caught (run)    ? "lost"
                      : run->has_left             ? "left"
                      : run->is_choosing          ? "choosing"
                                                  : "playing");
  bs_json_write_int (builder, "floor", bs_run_get_floor (run));
  bs_json_write_int (builder, "points", bs_run_get_score (run));
  bs_json_write_int (builder, "gems", bs_run_count_gems (run));
  bs_json_write_int (builder, "alarms", bs_run_count_alarms (run));
  bs_belt_write (bs_corridor_get_snake_state (corridor).belt, builder);
  bs_json_write_int (builder, "moves", bs_corridor_get_moves (corridor));
  bs_say_json (json_builder_end_object (builder));
}

gboolean
bs_tower_take_operand (const BsOptions *arguments, const char *operand, gboolean only_show,
                       BsExit *status)
{
  const gboolean is_file = g_file_test (operand, G_FILE_TEST_EXISTS);
  g_autoptr (GError) error = NULL;
  BsRun run = { 0 };
  BsCode code;

  if (!is_file && !(bs_code_read (operand, &code, NULL) && bs_code_get_tower (&code, &run.seed)))
    return FALSE;
  if (is_file && !bs_tower_file_is_meant (operand))
    return FALSE;
  if (!only_show)
    bs_welcome ();

  g_autoptr (BsTower) tower =
      is_file ? bs_tower_load (operand, &error) : bs_tower_new (&run, NULL, NULL);

  *status = tower != NULL ? BS_EXIT_DONE : BS_EXIT_BAD_INPUT;
  if (tower == NULL)
    bs_complain_taken (bs_open_error_text (operand, error));
  else if (only_show)
    show (tower);
  else
    *status = play_run (arguments, tower);
  return TRUE;
}
