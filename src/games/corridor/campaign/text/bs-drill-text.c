#include "games/corridor/campaign/text/bs-drill-text.h"

#include "games/corridor/campaign/model/bs-drills.h"

#include <glib/gi18n.h>

/* A subscript in a briefing is not shown: it tells speech how to read the numeral. */
static const struct
{
  const char *name;
  const char *briefing;
} drills[BS_N_DRILLS] = {
  { NC_ ("drill", "First steps"),
    N_ ("Press an arrow key, type the steps in binary and press Enter: 1 is one step, 10₂ is two "
        "and 11₂ is three. Go 3 right and 2 up to the terminal, then type the number on its lock "
        "in "
        "decimal.") },
  { NC_ ("drill", "Each place doubles"),
    N_ ("From the right, the places of a binary number are worth 1, 2, 4 and 8. Every stretch here "
        "is one of those. Stop at each corner: one step more and a guard catches you.") },
  { NC_ ("drill", "Adding places"),
    N_ ("Any number is a sum of place values. Five is 4 + 1, so it is written 101₂. Write 1 for "
        "each place that you need and 0 for each that you skip.") },
  { NC_ ("drill", "Every move counts"),
    N_ ("From now on your moves are limited, so single steps will not get you there. Line up with "
        "each door and go through it in one long move.") },
  { NC_ ("drill", "The fifth bit"),
    N_ ("Four bits reach only 15, which is 1111₂. Sixteen needs a fifth place, and the other four "
        "go back to 0. You will need both numbers here.") },
  { NC_ ("drill", "The blinking laser"),
    N_ ("A laser marked 1 is lit while your count of moves is odd, that is, while it ends in 1 in "
        "binary. Cross when it is dark. A move of 0 steps waits.") },
  { NC_ ("drill", "Eight is 10"),
    N_ ("Octal has only the digits 0 to 7. Eight is written 10₈: one eight and no ones. After a "
        "stretch of seven and a short climb, every stretch here is exactly eight.") },
  { NC_ ("drill", "Eights and ones"),
    N_ ("The left digit counts eights and the right digit counts what is left over. Eleven is one "
        "eight and three more, so it is written 13₈.") },
  { NC_ ("drill", "Nothing left over"),
    N_ ("Each long stretch of this spiral is a whole number of eights. The remainder is 0, and "
        "that 0 must still be written.") },
  { NC_ ("drill", "Mirror numbers"),
    N_ ("In octal, 21₈ is seventeen and 12₈ is ten. The long stretches here come in mirrored pairs "
        "like that. Divide by 8: the quotient goes first and the remainder last.") },
  { NC_ ("drill", "Two on, two off"),
    N_ ("A gate marked 2 follows the twos bit of your move count: dark for two moves, then lit for "
        "two. Line up with the door while it is lit, and never stop inside it.") },
  { NC_ ("drill", "Sixty-four"),
    N_ ("The third octal place is worth 64, and the first stretch is exactly that long. When a "
        "corner is out of sight, stop one step short of the guard at the end of the lane.") },
  { NC_ ("drill", "Sixteen is 10"),
    N_ ("In hexadecimal the second place is worth 16, so sixteen is written 10₁₆. Each of the "
        "three "
        "long stretches is exactly that, with a guard right behind it.") },
  { NC_ ("drill", "Letters are digits"),
    N_ ("Ten to fifteen are single digits: A, B, C, D, E and F. They also follow another digit, so "
        "1B₁₆ is 16 + 11.") },
  { NC_ ("drill", "Counting sixteens"),
    N_ ("The three long stretches are whole numbers of sixteens. Count the sixteens, write that "
        "digit and add a 0. Each ends one step before its guard.") },
  { NC_ ("drill", "Three tunnels"),
    N_ ("Only one of the three tunnels leads to the terminal, so study the map before you set off. "
        "Divide each distance by 16: a remainder from 10 to 15 is one letter.") },
  { NC_ ("drill", "The slow laser"),
    N_ ("A laser marked 4 is dark for four moves, then lit for four. Clear the long beam before it "
        "comes on. Then wait for the last one to go dark.") },
  { NC_ ("drill", "Two letters"),
    N_ ("From 160 on, even the count of sixteens is a letter. The first stretch takes two letters, "
        "and their order matters. You have one move to spare.") },
  { NC_ ("drill", "There and back"),
    N_ ("This terminal has two locks. The first shows a decimal number and wants it in binary, "
        "just like your moves. The second goes the other way.") },
  { NC_ ("drill", "Groups of three"),
    N_ ("Beyond three thick walls, the locks skip decimal. Each octal digit is three bits: group "
        "them from the right, so 101110₂ is 101 110₂, or 56₈.") },
  { NC_ ("drill", "Groups of four"),
    N_ ("Cross the four rooms to two locks. Each hexadecimal digit is four bits, grouped from the "
        "right. Keep the zeros inside a group: 23₁₆ is 10 0011₂.") },
  { NC_ ("drill", "Divide and conquer"),
    N_ ("Lasers 1 and 2 are both dark only when your move count ends in the bits 00₂. The locks "
        "start from decimal: divide by the base and read the remainders from last to first.") },
  { NC_ ("drill", "By way of binary"),
    N_ ("Two ways lead to the terminal, but one has too many turns for your moves. The locks go "
        "between octal and hexadecimal: write out the bits, then group them again.") },
  { NC_ ("drill", "The vault"),
    N_ ("The lasers let you cross each of the three huge stretches only in a single move. The "
        "third hexadecimal place is worth 256. Four locks of up to 16 bits follow.") },
};

const char *
bs_drill_name (guint drill)
{
  return g_dpgettext2 (NULL, "drill", drills[drill - 1].name);
}

char *
bs_drill_title (guint drill)
{
  return g_strdup_printf (_ ("Drill %1$u · %2$s"), drill, bs_drill_name (drill));
}

char *
bs_drill_briefing (guint drill, BsMedium medium)
{
  return bs_sentence (_ (drills[drill - 1].briefing), medium);
}

const char *
bs_drill_chapter_name (guint chapter)
{
  static const char *const names[BS_N_DRILL_CHAPTERS] = { N_ ("Chapter 1 · Binary"),
                                                          N_ ("Chapter 2 · Octal"),
                                                          N_ ("Chapter 3 · Hexadecimal"),
                                                          N_ ("Chapter 4 · Mixed bases") };

  return _ (names[chapter]);
}
