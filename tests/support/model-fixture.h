/* Matches written as text, and files to put them in. In JSON here, ' stands for ". */
#pragma once

#include "base/bs-error.h"
#include "games/archers/model/bs-archers-activities.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "games/corridor/rules/bs-corridor.h"
#include "platform/bs-writer.h"
#include "play/model/bs-game.h"
#include "play/model/bs-match-file.h"
#include "store/bs-profile.h"

#include <sys/resource.h>

/* Won by `move w 10`, `move d 11` and `answer 19`; `move d 11` at once meets the guard. */
#define BOARD                                                                                      \
  "'board':['....','....','....','...*','....','S..!','....','....','....','....','....']"
#define LOCK "'locks':[{'value':19}]"
#define WINNING_ACTIONS "move w 10, move d 11, answer 19"
/* Whoever starts wins a round with the fifth of these actions. */
#define FOREST "['....B','.X.X.','.....','.X.X.','A....']"
#define ROUND_TO_A "move w, move s, move w, move s, shoot d"
#define ROUND_TO_B "move s, move w, move s, move w, shoot a"

/* @top is empty or starts with a comma. */
#define MATCH(game, setup, top)                                                                    \
  "{'format':'binary-snake','version':1,'game':'" game "','setup':{" setup "}" top "}"
#define CORRIDOR(setup, top) MATCH ("corridor", setup, top)
#define ARCHERS(setup, top) MATCH ("archers", setup, top)
#define LEVEL CORRIDOR (BOARD "," LOCK, "")
#define WITH_SETUP(members) CORRIDOR (BOARD "," members, "")
#define WITH_TOP(members) CORRIDOR (BOARD "," LOCK, "," members)
#define HEIST(setup) "{'format':'binary-snake','version':2,'game':'corridor','setup':{" setup "}}"
#define DUEL(opponent) ARCHERS ("'opponent':'" opponent "','boards':[" FOREST "]", "")

/* Files of results, in versions 1 and 2. Here @top is empty or ends with a comma. */
#define OLD_WORK(results) "{'format':'binary-snake-progress','version':1,'results':[" results "]}"
#define WORK(top, results)                                                                         \
  "{'format':'binary-snake-progress','version':2," top "'results':[" results "]}"

/* Like g_test_init() and g_test_add_func(), but each test gets folders of its own. */
void fixture_init (int *argc, char ***argv);
void fixture_add (const char *path, GTestFunc test);
void fixture_add_data (const char *path, gconstpointer data, GTestDataFunc test);

char *fixture_json (const char *json);
GBytes *fixture_bytes (const char *json);
BsMatch *fixture_decode (const char *json, GError **error);
BsMatch *fixture_match (const char *json);
BsMatch *fixture_from_code (const char *code);
/* The position after a hint, or after the right answer at a lock. NULL if there is no hint. */
BsPosition *fixture_find_best (BsPosition *position);
/* The small level after @count moves that wait. */
BsMatch *fixture_long_match (guint count);

/* @actions are in file notation, parted by commas. The machine is waited for after each. */
void fixture_play (BsMatch *match, const char *actions);
void fixture_wait (BsMatch *match);
/* Plays what the game suggests, and the right answer at a lock. */
void fixture_play_best (BsMatch *match);
void fixture_finish (BsMatch *match);
/* The actions that led to the current position, as fixture_play() takes them. */
char *fixture_actions (BsMatch *match);
void fixture_assert_actions (BsMatch *match, const char *actions);
void fixture_assert_saved (const char *path, const char *actions);
/* Asserts that the two would be saved as the same file. */
void fixture_assert_same (BsMatch *one, BsMatch *other);

/* Paths in the test's own folder, which last until the test ends. */
const char *fixture_path (const char *name);
const char *fixture_profile_folder (void);
const char *fixture_library_folder (void);
/* Version 1's. */
const char *fixture_progress_path (void);
/* Creates the folders above @path. */
void fixture_write (const char *path, const char *json);
char *fixture_read (const char *path);
void fixture_assert_holds (const char *path, const char *json);
/* Hidden ones too. */
guint fixture_count_files (const char *folder);

/* Each of these first waits for this process's writes. The first two are as a launch finds them. */
BsProfile *fixture_profile (void);
BsProgress *fixture_progress (void);
/* BsLibraryEntries, newest first. */
GPtrArray *fixture_list_matches (void);
/* Puts @match in the library as it stands, and returns its path. */
const char *fixture_keep (BsMatch *match);

/* A finished practice set, whose questions follow from @seed. */
BsResult *fixture_result (guint seed, guint n_answers);
/* Fills a profile's folder with @count of those. */
void fixture_write_results (const char *folder, guint count, guint n_answers);

/* Keeps every file of process @pid, or of this one if that is 0, to @bytes. */
void fixture_limit_file_size (pid_t pid, rlim_t bytes);
/* Fills the disk: until it is emptied, no file of this process can grow past a few bytes. */
void fixture_fill_disk (void);
void fixture_empty_disk (void);
/* For g_signal_connect_swapped(). */
void fixture_count (guint *count);
