#include "games/archers/text/bs-archers-text.h"

#include "games/archers/text/bs-advice-text.h"
#include "play/text/bs-game-text.h"

#include <glib/gi18n.h>

#define DRAW_WARNING_TURNS 10

const char *
bs_rules_name (BsRules rules)
{
  return rules == BS_RULES_CLASSIC ? C_ ("rules", "Classic") : C_ ("rules", "Brambles");
}

const char *
bs_opponent_name (BsOpponent opponent)
{
  static const char *const names[] = { N_ ("Two players"), N_ ("Machine · easy"),
                                       N_ ("Machine · medium"), N_ ("Machine · hard") };

  return _ (names[opponent]);
}

static gboolean
against_machine (BsArchers *duel)
{
  return bs_archers_get_options (duel)->opponent != BS_OPPONENT_HUMAN;
}

/* The only person at the keyboard is “you”. */
static gboolean
is_addressed (BsArchers *duel, BsPlayer player)
{
  return player == BS_PLAYER_A && against_machine (duel);
}

static const char *
letter (BsPlayer player)
{
  return player == BS_PLAYER_A ? "A" : "B";
}

/* The subject of a sentence in the third person. */
static const char *
subject (BsArchers *duel, BsPlayer player)
{
  /* Translators: this starts sentences such as “%1$s moved up to %2$s.” */
  return player == BS_PLAYER_B && against_machine (duel) ? _ ("The machine") : letter (player);
}

char *
bs_archer_title (BsArchers *duel, BsPlayer player)
{
  if (!against_machine (duel))
    return g_strdup_printf (_ ("Archer %s"), letter (player));
  return g_strdup (player == BS_PLAYER_A
                       ? _ ("You")
                       : bs_opponent_name (bs_archers_get_options (duel)->opponent));
}

char *
bs_arrows_text (guint arrows)
{
  return g_strdup_printf (ngettext ("%u arrow", "%u arrows", arrows), arrows);
}

char *
bs_forest_cell_name (BsCell cell)
{
  return g_strdup_printf ("%d-%c", cell.row + 1, 'A' + cell.column);
}

static char *
arrow_text (BsArchers *duel, const BsDuelEvent *event, const char *cell)
{
  switch (event->outcome)
    {
    case BS_OUTCOME_ARROW_HIT:
      if (is_addressed (duel, !event->player))
        return g_strdup_printf (_ ("The arrow hit you at %s!"), cell);
      if (against_machine (duel))
        return g_strdup_printf (_ ("The arrow hit the machine at %s!"), cell);
      return g_strdup_printf (_ ("The arrow hit %1$s at %2$s!"), letter (!event->player), cell);
    case BS_OUTCOME_ARROW_IN_TREE:
      return g_strdup_printf (_ ("The arrow stuck in the tree at %s."), cell);
    case BS_OUTCOME_ARROW_AT_EDGE:
      return g_strdup (_ ("The arrow reached the edge."));
    default:
      return g_strdup_printf (_ ("The arrow fell at %s."), cell);
    }
}

static char *
step_text (BsArchers *duel, const BsDuelEvent *event, const char *cell)
{
  static const char *const own[] = { N_ ("You moved up to %s."), N_ ("You moved down to %s."),
                                     N_ ("You moved left to %s."), N_ ("You moved right to %s.") };
  static const char *const others[] = {
    /* Translators: %1$s is “A”, “B” or “The machine”, and %2$s a cell such as 7-B. */
    N_ ("%1$s moved up to %2$s."),
    N_ ("%1$s moved down to %2$s."),
    N_ ("%1$s moved left to %2$s."),
    N_ ("%1$s moved right to %2$s."),
  };

  if (is_addressed (duel, event->player))
    return g_strdup_printf (_ (own[event->action.direction]), cell);
  return g_strdup_printf (_ (others[event->action.direction]), subject (duel, event->player), cell);
}

static char *
shot_text (BsArchers *duel, const BsDuelEvent *event)
{
  static const char *const own[] = { N_ ("You fired up."), N_ ("You fired down."),
                                     N_ ("You fired left."), N_ ("You fired right.") };
  static const char *const others[] = { N_ ("%s fired up."), N_ ("%s fired down."),
                                        N_ ("%s fired left."), N_ ("%s fired right.") };

  if (is_addressed (duel, event->player))
    return g_strdup (_ (own[event->action.direction]));
  return g_strdup_printf (_ (others[event->action.direction]), subject (duel, event->player));
}

char *
bs_archers_event_text (BsArchers *duel)
{
  const BsDuelEvent *event = bs_archers_get_event (duel);

  if (event == NULL)
    return NULL;
  if (event->action.kind == BS_DUEL_NEXT)
    /* Translators: a round is one duel of a match, in one forest. */
    return g_strdup_printf (_ ("Round %u began."), bs_archers_get_round (duel));

  g_autofree char *cell = bs_forest_cell_name (event->to);
  if (event->action.kind == BS_DUEL_STEP)
    return step_text (duel, event, cell);

  g_autofree char *shot = shot_text (duel, event);
  g_autofree char *arrow = arrow_text (duel, event, cell);
  return g_strjoin (" ", shot, arrow, NULL);
}

char *
bs_archers_status_text (BsArchers *duel)
{
  BsPlayer player = bs_archers_get_turn (duel);
  char *of_puzzle = bs_puzzle_status_text (duel);

  if (of_puzzle != NULL)
    return of_puzzle;
  switch (bs_position_get_state (BS_POSITION (duel)))
    {
    case BS_STATE_WON:
      bs_archers_get_winner (duel, &player);
      if (is_addressed (duel, player))
        return g_strdup (_ ("You win the match!"));
      return g_strdup_printf (_ ("%s wins the match"), subject (duel, player));
    case BS_STATE_DRAWN:
      /* Translators: a draw is a result with no winner. */
      return g_strdup (_ ("The match is a draw"));
    case BS_STATE_ROUND_OVER:
      if (bs_archers_get_round_end (duel, &player) == BS_ROUND_DRAWN)
        return g_strdup (_ ("The round is a draw"));
      if (is_addressed (duel, player))
        return g_strdup (_ ("You win the round!"));
      return g_strdup_printf (_ ("%s wins the round"), subject (duel, player));
    default:
      if (against_machine (duel))
        return g_strdup (player == BS_PLAYER_A ? _ ("Your turn") : _ ("The machine’s turn"));
      return g_strdup_printf (_ ("Archer %s’s turn"), letter (player));
    }
}

char *
bs_archers_round_note (BsArchers *duel)
{
  BsPlayer winner = BS_PLAYER_A;
  const BsRoundEnd end = bs_archers_get_round_end (duel, &winner);

  char *of_puzzle = bs_puzzle_note (duel);

  if (of_puzzle != NULL)
    return of_puzzle;
  if (end == BS_ROUND_WON_BY_TRAP && is_addressed (duel, !winner))
    return g_strdup (_ ("You have no step and no arrow left."));
  if (end == BS_ROUND_WON_BY_TRAP)
    return g_strdup_printf (_ ("%s has no step and no arrow left."), subject (duel, !winner));
  if (end == BS_ROUND_DRAWN)
    return g_strdup (bs_position_is_over (BS_POSITION (duel))
                         ? _ ("The turns ran out with no hit, and the third draw ends the match.")
                         : _ ("The turns ran out with no hit. Nobody scores, so another round "
                              "follows. Three draws end the match."));
  if (end != BS_ROUND_GOES_ON || bs_archers_get_options (duel)->rules != BS_RULES_CLASSIC)
    return NULL;

  const guint left = bs_archers_get_turns_left (duel);
  if (left > DRAW_WARNING_TURNS)
    return NULL;
  return g_strdup_printf (
      ngettext ("The round is drawn in %u turn.", "The round is drawn in %u turns.", left), left);
}

char *
bs_archers_draws_text (BsArchers *duel)
{
  const guint draws = bs_archers_get_draws (duel);

  return draws > 0 ? g_strdup_printf (_ ("Draws: %1$u of %2$u"), draws, BS_DRAWS_THAT_END_A_MATCH)
                   : NULL;
}

char *
bs_archers_score_text (BsArchers *duel)
{
  g_autofree char *draws = bs_archers_draws_text (duel);
  GString *text = g_string_new (NULL);

  if (bs_puzzle_get_depth (duel) == 0)
    g_string_printf (text, _ ("Round %1$u. Score: A %2$u, B %3$u."), bs_archers_get_round (duel),
                     bs_archers_get_score (duel, BS_PLAYER_A),
                     bs_archers_get_score (duel, BS_PLAYER_B));
  if (draws != NULL)
    g_string_append_printf (text, " %s.", draws);
  if (bs_archers_get_options (duel)->rules == BS_RULES_BRAMBLES)
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (text, _ ("Arrows: A %1$u, B %2$u."),
                              bs_archers_get_arrows (duel, BS_PLAYER_A),
                              bs_archers_get_arrows (duel, BS_PLAYER_B));
    }
  return g_strchug (g_string_free (text, FALSE));
}

static const char *
ground_name (BsGround ground)
{
  switch (ground)
    {
    case BS_GROUND_TREE:
      return C_ ("cell", "tree");
    case BS_GROUND_BRAMBLES:
      return C_ ("cell", "brambles");
    case BS_GROUND_ARCHER_A:
      return C_ ("cell", "archer A");
    case BS_GROUND_ARCHER_B:
      return C_ ("cell", "archer B");
    case BS_GROUND_OUTSIDE:
      return C_ ("cell", "edge");
    case BS_GROUND_GRASS:
    default:
      return C_ ("cell", "grass");
    }
}

char *
bs_archers_cell_text (BsArchers *duel, BsCell cell)
{
  g_autofree char *name = bs_forest_cell_name (cell);

  return g_strdup_printf ("%s: %s", name, ground_name (bs_archers_get_ground (duel, cell)));
}

static char *
archers_text (BsArchers *duel)
{
  g_autofree char *a = bs_forest_cell_name (bs_archers_get_cell (duel, BS_PLAYER_A));
  g_autofree char *b = bs_forest_cell_name (bs_archers_get_cell (duel, BS_PLAYER_B));

  if (against_machine (duel))
    return g_strdup_printf (_ ("You stand at %1$s and the machine at %2$s."), a, b);
  return g_strdup_printf (_ ("A stands at %1$s and B at %2$s."), a, b);
}

/* "1-B, 4-C"; NULL if there is none. */
static char *
list_cells (BsArchers *duel, BsGround ground)
{
  const int size = (int) bs_archers_get_options (duel)->size;
  GString *text = g_string_new (NULL);

  for (BsCell cell = { 0 }; cell.row < size; cell.row++)
    for (cell.column = 0; cell.column < size; cell.column++)
      if (bs_archers_get_ground (duel, cell) == ground)
        {
          g_autofree char *name = bs_forest_cell_name (cell);

          g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", name);
        }
  return g_string_free (text, text->len == 0);
}

char *
bs_archers_forest_spoken (BsArchers *duel)
{
  const int last = (int) bs_archers_get_options (duel)->size - 1;
  g_autofree char *corner = bs_forest_cell_name ((BsCell){ last, last });
  g_autofree char *trees = list_cells (duel, BS_GROUND_TREE);
  g_autofree char *brambles = list_cells (duel, BS_GROUND_BRAMBLES);
  GString *speech = g_string_new (NULL);

  g_string_printf (speech, _ ("The forest goes from 1-A, at the top left, to %s."), corner);
  bs_speech_add (speech, archers_text (duel));
  /* Translators: %s is a list of cells, such as “1-B, 4-C”. */
  bs_speech_add (speech, trees != NULL ? g_strdup_printf (_ ("Trees: %s."), trees) : NULL);
  bs_speech_add (speech, brambles != NULL ? g_strdup_printf (_ ("Brambles: %s."), brambles) : NULL);
  bs_speech_add (speech, bs_archers_score_text (duel));
  return g_string_free (speech, FALSE);
}

char *
bs_archers_surroundings_text (BsArchers *duel)
{
  const BsCell from = bs_archers_get_cell (duel, bs_archers_get_turn (duel));
  g_autofree char *archers = archers_text (duel);
  GString *text = g_string_new (archers);
  for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
    {
      BsGround ground = BS_GROUND_GRASS;
      int cells = 0;

      while (ground == BS_GROUND_GRASS)
        ground = bs_archers_get_ground (duel, bs_cell_step (from, direction, ++cells));
      g_string_append_c (text, ' ');
      /* Translators: a direction, the first thing that lies that way, and how far it is. */
      g_string_append_printf (
          text, ngettext ("%1$s: %2$s, %3$d cell away.", "%1$s: %2$s, %3$d cells away.", cells),
          bs_direction_name (direction), ground_name (ground), cells);
    }
  return g_string_free (text, FALSE);
}

char *
bs_archers_spoken (BsArchers *duel, BsSpeechContext context)
{
  GString *speech = bs_speech_new (context, bs_archers_event_text (duel));
  bs_speech_add (speech, bs_archers_round_note (duel));
  bs_speech_add (speech, bs_archers_status_text (duel));
  /* The machine's action would cut the rest off. */
  if (!bs_position_is_machines_turn (BS_POSITION (duel)))
    {
      if (bs_position_get_state (BS_POSITION (duel)) == BS_STATE_PLAYING)
        bs_speech_add (speech, bs_archers_surroundings_text (duel));
      bs_speech_add (speech, bs_archers_score_text (duel));
    }
  return g_string_free (speech, FALSE);
}
