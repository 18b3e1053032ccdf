#include "quiz/text/bs-chain-text.h"
#include "topics/sound/bs-sampling.h"

#include <glib/gi18n.h>

#define SAMPLING_FIELDS                                                                            \
  { N_ ("Samples per second"), "44100" }, { N_ ("Bits per sample"), "16" }

static const BsQuestionForm forms[] = {
  { N_ ("Find the size of a recording"),
    { "sound-size" },
    { SAMPLING_FIELDS,
      { N_ ("Seconds"), "30" },
      { N_ ("Channels"), "2" },
      { N_ ("Answer in"), "MB", bs_unit_options } } },
  { N_ ("Find the length of a recording"),
    { "sound-length" },
    { SAMPLING_FIELDS,
      { N_ ("Channels"), "2" },
      { N_ ("Size"), "700", .has_point = TRUE },
      { N_ ("Unit"), "MB", bs_unit_options } } },
};

static char *
word_rate (BsRecording asked)
{
  const BsChain chain = bs_recording_get_rate_chain (asked);

  return g_strdup_printf ("%s\u00a0%s", bs_show_amount (chain.start).text,
                          chain.count > 0 ? "kHz" : "Hz");
}

static char *
word_time (BsRecording asked)
{
  const BsChain chain = bs_recording_get_time_chain (asked);
  const gulong count = chain.start.digits;

  return g_strdup_printf (chain.count > 0 ? ngettext ("%s minute", "%s minutes", count)
                                          : ngettext ("%s second", "%s seconds", count),
                          bs_show_amount (chain.start).text);
}

static char *
word_channels (guint count)
{
  return count == 1   ? g_strdup (_ ("mono"))
         : count == 2 ? g_strdup (_ ("stereo"))
                      /* Translators: there are at least 3. */
                      : g_strdup_printf (_ ("%u channels"), count);
}

static const char *
get_story (BsRecording asked)
{
  if (asked.asks_length)
    /* Translators: a size, "stereo", a rate such as "44.1 kHz", and "16 bits". */
    return _ ("A recording takes up %1$s. It was made in %2$s at %3$s, with %4$s per sample. How "
              "many seconds does it last?");
  /* Translators: a time, "stereo", a rate such as "44.1 kHz", "16 bits", and a unit. */
  return asked.seconds >= 120 && asked.seconds <= 600
             ? _ ("A song lasts %1$s. It is recorded in %2$s at %3$s, with %4$s per sample. How "
                  "many %5$s does it take up?")
             : _ ("A sound lasts %1$s. It is recorded in %2$s at %3$s, with %4$s per sample. How "
                  "many %5$s does it take up?");
}

static BsQuestionWords
word_question (BsQuestion question)
{
  const BsRecording asked = bs_question_as_recording (question);
  const BsChain chain = bs_question_get_chain (question);
  const BsFigures depth = bs_show_size ((BsSize){ BS_WHOLE (asked.depth), BS_UNIT_BIT }, 0);
  g_autofree char *rate = word_rate (asked), *channels = word_channels (asked.channels);
  g_autofree char *known = asked.asks_length
                               ? g_strdup (bs_show_size (asked.size, chain.named).text)
                               : word_time (asked);
  g_autofree char *story = g_strdup_printf (get_story (asked), known, channels, rate, depth.text,
                                            bs_unit_name (asked.unit, chain.named));
  g_autofree char *given = g_strjoin ("; ", known, channels, rate, depth.text, NULL);

  return bs_chain_word (chain, story, given);
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  const BsRecording asked = bs_question_as_recording (question);
  const BsChain chains[] = { bs_recording_get_rate_chain (asked),
                             bs_recording_get_time_chain (asked),
                             bs_question_get_chain (question) };
  BsMethod *method = bs_working_add_method (working, _ ("One step at a time"));

  for (guint i = 0; i < G_N_ELEMENTS (chains); i++)
    bs_method_add_chain (method, chains[i]);
}

const BsWording bs_sound_wording = {
  BS_WORDING_TABLES,
  .word_question = word_question,
  .add_methods = add_methods,
};
