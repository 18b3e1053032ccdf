#include "games/corridor/campaign/text/bs-heist-text.h"

#include "games/corridor/campaign/model/bs-heists.h"

#include <glib/gi18n.h>

/* A subscript in a briefing is not shown: it tells speech how to read the numeral. */
static const struct
{
  const char *name;
  const char *briefing;
} heists[BS_N_HEISTS] = {
  { NC_ ("heist", "Lights out"),
    N_ ("Take Snake to the terminal. Click what is outlined in orange, or use the arrow keys, type "
        "the steps in binary (1000₂ is eight) and press Enter.") },
  { NC_ ("heist", "Switches add up"),
    N_ ("Switches add up: 2 and 1 together make 3 steps. Find the one clear lane between the "
        "guards, and count exactly.") },
  { NC_ ("heist", "The long way"), N_ ("A long move counts the same as a short one. Par is the "
                                       "fewest moves that can win: can you match it?") },
  { NC_ ("heist", "Night shift"), N_ ("The patrol sees two cells ahead and takes one step after "
                                      "each of your moves: where will he look next?") },
  { NC_ ("heist", "Let him pass"), N_ ("To wait, type 0 or click the pause button beside the "
                                       "arrows. A patrol never looks sideways.") },
  { NC_ ("heist", "Behind their backs"),
    N_ ("Two patrols tonight. Each sees only the two cells ahead of him.") },
  { NC_ ("heist", "Low battery"), N_ ("Snake’s boots run on charges. Each switch that is on burns "
                                      "one of the yellow charges under it, and there is no 8.") },
  { NC_ ("heist", "One too far"),
    N_ ("Three charges, and the doorway is seven steps away. There is no 2.") },
  { NC_ ("heist", "The run-up"), N_ ("One charge of each size, and a dead end.") },
  { NC_ ("heist", "Nothing odd"),
    N_ ("Plenty of doorways, one patrol, and not a single charge of 1.") },
  { NC_ ("heist", "One odd move"),
    N_ ("Several ways lead to the terminal. Your charges will pay for only one.") },
  { NC_ ("heist", "The crossing"),
    N_ ("Two patrols cross the only way through. Waiting costs no charge.") },
  { NC_ ("heist", "Beat the beam"),
    N_ ("Steps are in octal now, so 10₈ is eight. The counter counts your moves in binary, and "
        "these lasers are lit while its bit worth 2 is 1.") },
  { NC_ ("heist", "Three bits"), N_ ("Lasers 1, 2 and 4 each follow their own bit of the counter: "
                                     "which lane will be dark when you get there?") },
  { NC_ ("heist", "Stand in the beam"), N_ ("You can stop on a dark laser, as long as it is still "
                                            "dark once the counter has gone up.") },
  { NC_ ("heist", "Say cheese"), N_ ("The camera turns after each move: up, right, down, left, and "
                                     "it sees all the way to the wall.") },
  { NC_ ("heist", "Hopscotch"), N_ ("Cameras and lasers now share one counter.") },
  { NC_ ("heist", "The pinwheel"),
    N_ ("Four corridors, four cameras, and the terminal right in the middle.") },
  { NC_ ("heist", "The keycard"),
    N_ ("In hex, A to F are ten to fifteen. Crossing an OR pad switches on bits of your keycard, "
        "and the door opens only when the card equals its number.") },
  { NC_ ("heist", "The sieve"), N_ ("An AND pad keeps your bits where it has a 1 and wipes them "
                                    "where it has a 0. Click any pad to see what it would do.") },
  { NC_ ("heist", "Flip and flip back"),
    N_ ("An XOR pad flips your bits where it has a 1, and leaves the others alone.") },
  { NC_ ("heist", "Inside out"), N_ ("A NOT pad flips every bit. There is no AND in this room.") },
  { NC_ ("heist", "Running order"),
    N_ ("Three pads in a row, and a long hall. In hex, 10₁₆ means sixteen steps.") },
  { NC_ ("heist", "Three doors"),
    N_ ("Three doors lead to a fourth, and one of them is already open.") },
  { NC_ ("heist", "Twice as much"),
    N_ ("A shift pad slides every bit of the keycard one place left, which doubles its value. This "
        "door shows its number in decimal.") },
  { NC_ ("heist", "Over the edge"), N_ ("Steps are in octal again. A right shift slides every bit "
                                        "one place right, which halves the keycard.") },
  { NC_ ("heist", "Round the clock"),
    N_ ("Steps are in hex. These pads only add, yet the door wants less than you have.") },
  { NC_ ("heist", "Below zero"),
    N_ ("Binary again, and the doors use two’s complement, where the left bit is worth −8.") },
  { NC_ ("heist", "A whole byte"), N_ ("This keycard has eight bits, four for each hex digit.") },
  { NC_ ("heist", "The big switch"),
    N_ ("Octal steps, and everything at once. The switch is behind that door.") },
  { NC_ ("heist", "Small change"),
    N_ ("The Split tool turns one charge into two of half its size. It works once, and is no move. "
        "Stop on the gem to take it.") },
  { NC_ ("heist", "Seven-league boots"),
    N_ ("The Double tool shifts every charge one place left, whenever you choose.") },
  { NC_ ("heist", "Half measures"),
    N_ ("The Halve tool shifts every charge one place right, and a 1 falls off the end. The "
        "terminal is easy. Can you bring the gem?") },
  { NC_ ("heist", "Borrowing"), N_ ("Two big charges, three Splits, and no room to spare.") },
  { NC_ ("heist", "There and back"), N_ ("One Double, one Halve and a very long ledge.") },
  { NC_ ("heist", "The mast"),
    N_ ("One of each tool, one last patrol, and the whole city waiting below.") },
};

static const struct
{
  const char *name;
  const char *teaches;
  const char *story;
} chapters[BS_N_HEIST_CHAPTERS] = {
  { N_ ("The lobby"), N_ ("Binary and place value"),
    N_ ("The whole city has gone dark, except for one tower. The switch is on "
        "the top floor, and Snake is at the front door.") },
  { N_ ("The basement"), N_ ("Binary, with few bits to spend"),
    N_ ("The stairs are locked, so the way up starts by going down. Snake’s "
        "boots are almost out of power.") },
  { N_ ("The gallery"), N_ ("Octal"),
    N_ ("Boots charged, Snake rides the service lift up. Every camera and "
        "laser here runs on the city’s stolen power.") },
  { N_ ("The archive"), N_ ("Hexadecimal and logic operations"),
    N_ ("No guards come up here: the tower trusts its doors. Somebody has left "
        "a keycard on a shelf.") },
  { N_ ("The control room"), N_ ("Addition, shifts and negative numbers"),
    N_ ("Top floor, an hour before dawn. The last doors speak every base, "
        "and the switch is behind them.") },
  { N_ ("The roof"), N_ ("Borrowing, doubling and halving"),
    N_ ("The switch is on, but the power only reaches the streets through the "
        "mast on the roof. Somebody has left a tool belt by the hatch.") },
};

char *
bs_heist_title (guint heist)
{
  return g_strdup_printf (_ ("Heist %1$u · %2$s"), heist,
                          g_dpgettext2 (NULL, "heist", heists[heist - 1].name));
}

char *
bs_heist_briefing (guint heist, BsMedium medium)
{
  /* On the screen, the first heist is taught with outlines too. */
  if (heist == 1 && medium == BS_MEDIUM_EAR)
    return g_strdup (_ ("Press an arrow key, type the number of steps in binary (8 is 1 0 0 0) and "
                        "press Enter. Stop right on the terminal."));
  return bs_sentence (_ (heists[heist - 1].briefing), medium);
}

char *
bs_heists_won_text (guint won)
{
  return g_strdup_printf (_ ("%1$u of %2$u heists"), won, BS_N_HEISTS);
}

const char *
bs_heist_chapter_name (guint chapter)
{
  return _ (chapters[chapter].name);
}

const char *
bs_heist_chapter_teaches (guint chapter)
{
  return _ (chapters[chapter].teaches);
}

const char *
bs_heist_chapter_story (guint chapter)
{
  return _ (chapters[chapter].story);
}

const char *
bs_heist_ending (void)
{
  return _ ("Snake flips one last bit from 0 to 1. Street by street the city lights up, and nobody "
            "ever finds out who did it.");
}
