#include "topics/sound/bs-sampling.h"
#include "tutor/text/bs-chain-blanks.h"

#include <glib/gi18n.h>

void
bs_sound_add_blanks (BsQuestion question, BsBlanks *blanks)
{
  const BsRecording asked = bs_question_as_recording (question);
  const BsChain rate = bs_recording_get_rate_chain (asked);
  const BsChain time = bs_recording_get_time_chain (asked);

  if (rate.count + time.count > 0)
    {
      BsTable *table = bs_blanks_add_lines (
          blanks, _ ("Work in hertz and seconds"),
          _ ("A hertz is one sample per second, so rate and time must both go by seconds."));

      bs_table_add_chain (table, rate);
      bs_table_add_chain (table, time);
    }
  bs_blanks_add_chain (blanks, bs_question_get_chain (question));
}
