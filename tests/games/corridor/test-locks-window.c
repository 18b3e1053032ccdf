/* Locks in the real window, by keys and clicks. */
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/ui/bs-bit-tiles.h"
#include "games/corridor/ui/bs-keyway.h"
#include "games/corridor/window-helpers.h"
#include "quiz/ui/bs-working-view.h"
#include "support/model-fixture.h"
#include "support/saves.h"

#define ASKING(question) HEIST ("'board':['S*','..','..'],'locks':[{'question':'" question "'}]")
#define TIMES_4(text) text text text text

#define GOLD 0xFFFFD23F
#define GREEN 0xFF57E389
#define RED 0xFFFF4D5A

static void
test_lock_by_switches (BsWindow *window)
{
  BsMatch *match = inside_open (window,
                                HEIST ("'board':['S*','..','..'],'locks':[{'question':'convert dec "
                                       "bin 9'},{'question':'to-signed twos 4 2'}]"),
                                "move d 1");

  /* From the left: 1001, and then 0010, whose zeros the lock needs. */
  for (const char *step = "03.2."; *step != '\0'; step++)
    {
      BsNumberField *field = BS_NUMBER_FIELD (gtk_widget_get_ancestor (
          gtk_window_get_focus (GTK_WINDOW (window)), BS_TYPE_NUMBER_FIELD));
      g_autoptr (GPtrArray) tiles =
          inside_list (find_styled (window, BS_TYPE_BIT_TILES, "steps"), GTK_TYPE_BUTTON);
      const guint index = bs_match_get_index (match);

      click (*step == '.' ? bs_number_field_get_button (field) : tiles->pdata[*step - '0']);
      WAIT_UNTIL (*step == '.' ? bs_match_get_index (match) > index
                               : gtk_widget_has_css_class (tiles->pdata[*step - '0'], "lit"));
    }
  g_assert_cmpuint (bs_match_get_stars (match), ==, BS_MAX_STARS);
}

static void
test_lock_gives_the_method (BsWindow *window)
{
  inside_open (window,
               HEIST ("'board':['S*','..','..'],'locks':[{'from':'OCT','to':'BIN','value':24}]"),
               "move d 1");

  g_autoptr (GPtrArray) tiles =
      inside_list (find_styled (window, BS_TYPE_BIT_TILES, "steps"), GTK_TYPE_BUTTON);

  g_assert_nonnull (inside_find_text (window, "Each octal digit is three bits."));
  g_assert_cmpuint (tiles->len, ==, 6);
}

static void
test_retrying_the_lock (BsWindow *window)
{
  inside_open (window, LEVEL, "move w 10, move d 11, answer 18");
  screen_read_verdict ();
  screen_press ("Return");
  WAIT_UNTIL (bs_position_get_state (bs_match_get_position (match_of (window))) == BS_STATE_ASKING);
  fixture_assert_actions (match_of (window), "move w 10, move d 11");
  fixture_finish (match_of (window));
  g_assert_cmpuint (bs_match_get_stars (match_of (window)), ==, BS_MAX_STARS - 1);
}

static BsQuestion
question_of (BsWindow *window)
{
  return bs_corridor_current_question (BS_CORRIDOR (bs_match_get_position (match_of (window))));
}

/* Typed without waiting for the replay, which must drop no key. */
static void
test_wrong_answer_is_forgiven (BsWindow *window)
{
  bs_window_start_code (window, bs_heist_code (2));

  const BsQuestion first = question_of (window);
  fixture_play (match_of (window), "move s 11, move d 1010, move w 101");
  g_assert_cmpint (bs_position_get_state (bs_match_get_position (match_of (window))), ==,
                   BS_STATE_ASKING);
  screen_press ("1 Return");
  WAIT_UNTIL (bs_match_get_notes (match_of (window))->retries == 1);
  g_assert_false (bs_question_equal (question_of (window), first));
  g_assert_nonnull (inside_find_text (window, "6₁₀ = 110₂"));
  g_assert_nonnull (inside_find_text (window, "That was not it"));
  g_assert_null (inside_find (window, BS_TYPE_WORKING_VIEW));

  /* The failed attempt has gone, and the new one would survive a kill. */
  bs_profile_flush (bs_window_get_profile (window));
  g_assert_cmpuint (saves_assert_all_open (), ==, 1);
  saves_await_state (BS_STATE_ASKING);
  fixture_finish (match_of (window));
  g_assert_cmpuint (bs_match_get_stars (match_of (window)), ==, BS_MAX_STARS - 1);

  inside_activate (window, "win.again");
  g_assert_true (bs_question_equal (question_of (window), first));
}

/* The lock waits for the replay, unless animations are off. */
static void
test_lock_follows_the_replay (BsWindow *window)
{
  for (gboolean animates = FALSE; animates <= TRUE; animates++)
    {
      g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animates, NULL);
      bs_window_start_code (window, bs_heist_code (1));
      inside_await_frame (window);
      fixture_play (match_of (window), "move d 1000, move s 10");
      g_assert_cmpint (inside_find_text (window, "Write this number") == NULL, ==, animates);
      inside_await_text (window, "Write this number");
    }
}

static GBytes *
photograph_key (BsWindow *window)
{
  GtkWidget *keyway = inside_find (window, BS_TYPE_KEYWAY);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  inside_await_frame (window);
  GTK_WIDGET_GET_CLASS (keyway)->snapshot (keyway, snapshot);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, gtk_widget_get_width (keyway), gtk_widget_get_height (keyway));
  cairo_t *cr = cairo_create (surface);

  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  return g_bytes_new_with_free_func (cairo_image_surface_get_data (surface),
                                     (gsize) cairo_image_surface_get_stride (surface)
                                         * cairo_image_surface_get_height (surface),
                                     (GDestroyNotify) cairo_surface_destroy, surface);
}

static gboolean
key_shows (BsWindow *window, guint32 colour)
{
  g_autoptr (GBytes) picture = photograph_key (window);
  const guint32 *pixels = g_bytes_get_data (picture, NULL);

  for (gsize i = 0; i < g_bytes_get_size (picture) / sizeof *pixels; i++)
    if (pixels[i] == colour)
      return TRUE;
  return FALSE;
}

static void
set_animated (gboolean is_animated)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", is_animated, NULL);
}

static GBytes *
cut_key (BsWindow *window, const char *level, const char *answer)
{
  inside_open (window, level, "move d 1");
  g_assert_false (key_shows (window, GOLD));
  bs_number_field_type (
      inside_find (find_styled (window, GTK_TYPE_BOX, "unlock"), BS_TYPE_NUMBER_FIELD), answer);
  return photograph_key (window);
}

/* Before it is tried, a right key looks like a wrong one. */
static void
test_key_gives_nothing_away (BsWindow *window)
{
  set_animated (FALSE);

  g_autoptr (GBytes) wrong = cut_key (window, ASKING ("convert dec bin 6"), "101");
  g_autoptr (GBytes) other = cut_key (window, ASKING ("convert dec bin 5"), "110");
  g_autoptr (GBytes) right = cut_key (window, ASKING ("convert dec bin 5"), "101");

  g_assert_true (g_bytes_equal (right, wrong));
  g_assert_false (g_bytes_equal (right, other));
  g_assert_false (key_shows (window, GREEN));
  fixture_play (match_of (window), "answer 101");
  g_assert_true (key_shows (window, GREEN));
  g_assert_false (key_shows (window, RED));
}

static void
test_wrong_key_jams (BsWindow *window)
{
  set_animated (TRUE);
  bs_window_start_code (window, bs_heist_code (2));
  fixture_play (match_of (window), "move s 11, move d 1010, move w 101");
  screen_press ("1 1 1 Return");
  WAIT_UNTIL (bs_match_get_notes (match_of (window))->retries == 1);
  WAIT_UNTIL (key_shows (window, RED) && key_shows (window, GREEN));
  WAIT_UNTIL (!key_shows (window, GOLD));
}

static void
test_long_question_fits (BsWindow *window)
{
  int least;

  inside_open (window, ASKING ("from-ascii" TIMES_4 (TIMES_4 (TIMES_4 (" 01100001")))), "move d 1");
  inside_await_text (window, "01100001");
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_VERTICAL, 800, &least, NULL, NULL, NULL);
  g_assert_cmpint (least, <=, 560);
}

static GtkWidget *
find_key (GtkWidget *keyboard, const char *label)
{
  g_autoptr (GPtrArray) keys = inside_list (keyboard, GTK_TYPE_BUTTON);

  for (guint i = 0; i < keys->len; i++)
    if (g_strcmp0 (gtk_button_get_label (keys->pdata[i]), label) == 0)
      return keys->pdata[i];
  return NULL;
}

static void
test_keyboard_has_every_key (BsWindow *window)
{
  static const char *const locks[][2] = { { ASKING ("check-digit dni 12345678"), "z" },
                                          { ASKING ("from-ascii 01001000 01101001 00100001"),
                                            "Hi!" } };

  for (guint i = 0; i < G_N_ELEMENTS (locks); i++)
    {
      BsMatch *match = inside_open (window, locks[i][0], "move d 1");
      GtkWidget *keyboard = find_styled (window, GTK_TYPE_STACK, "keyboard");

      for (int letter = 'a'; letter <= 'z'; letter++)
        g_assert_nonnull (find_key (keyboard, (char[]){ (char) letter, '\0' }));
      for (const char *at = locks[i][1]; *at != '\0'; at++)
        {
          const char label[] = { *at, '\0' };

          /* The first key with no label turns the page. */
          for (guint turns = 0; turns < 2 && find_key (keyboard, label) == NULL; turns++)
            g_signal_emit_by_name (find_key (keyboard, NULL), "clicked");
          g_signal_emit_by_name (find_key (keyboard, label), "clicked");
        }
      inside_press (window, "Unlock");
      g_assert_cmpuint (bs_match_get_stars (match), ==, BS_MAX_STARS);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  inside_add ("/locks/lock-by-switches", test_lock_by_switches);
  inside_add ("/locks/lock-gives-the-method", test_lock_gives_the_method);
  inside_add ("/locks/retrying-the-lock", test_retrying_the_lock);
  inside_add ("/locks/wrong-answer-is-forgiven", test_wrong_answer_is_forgiven);
  inside_add ("/locks/lock-follows-the-replay", test_lock_follows_the_replay);
  inside_add ("/locks/key-gives-nothing-away", test_key_gives_nothing_away);
  inside_add ("/locks/wrong-key-jams", test_wrong_key_jams);
  inside_add ("/locks/long-question-fits", test_long_question_fits);
  inside_add ("/locks/keyboard-has-every-key", test_keyboard_has_every_key);
  return g_test_run ();
}
