#include "games/corridor/bs-corridor-miss.h"

#include "numbers/bs-number.h"
#include "questions/conversion/bs-conversion.h"

/* Whether @move loses, or is refused for want of a charge. */
static gboolean
fails (BsCorridor *position, BsAction move)
{
  BsRefusal refusal;
  g_autoptr (BsPosition) next = bs_position_play (BS_POSITION (position), move, &refusal);

  return next == NULL || bs_position_get_state (next) == BS_STATE_LOST;
}

BsMiss
bs_miss_of_move (BsCorridor *position, BsAction move, const BsCell *target)
{
  const BsBase base = bs_corridor_get_terms (position)->base;
  g_autofree char *digits = bs_number_write (move.number, base);
  BsAction meant = move;

  if (target != NULL)
    meant.number = bs_cell_distance (bs_corridor_get_snake (position), *target);
  else if (!fails (position, move) || !bs_number_read (digits, BS_BASE_DEC, &meant.number, NULL)
           || fails (position, meant))
    meant = move;

  const BsQuestion question =
      bs_conversion_question ((BsConversion){ BS_BASE_DEC, base }, meant.number);
  return (BsMiss){ meant.number != move.number, question,
                   bs_conversion_answer (question, move.number) };
}
