#include "quiz/text/bs-wording.h"
#include "quiz/text/bs-working-parts.h"
#include "topics/networks/bs-networks.h"

#include <glib/gi18n.h>
#include <string.h>

static const BsQuestionForm forms[] = {
  { N_ ("Number of hosts"), { "hosts" }, { { N_ ("Length of the prefix"), "26" } } },
  { N_ ("Subnet mask"), { "mask" }, { { N_ ("Length of the prefix"), "26" } } },
  { N_ ("Network address"), { "network" }, { { N_ ("Address and prefix"), "192.0.2.77/26" } } },
  { N_ ("Broadcast address"), { "broadcast" }, { { N_ ("Address and prefix"), "192.0.2.77/26" } } },
};

static const struct
{
  const char *prompt, *sentence;
} words[] = {
  { N_ ("How many hosts fit in a network with this prefix?"),
    N_ ("How many hosts can an IPv4 network with the prefix %s have?") },
  { N_ ("Write the subnet mask of this prefix"),
    N_ ("Write the subnet mask of the IPv4 prefix %s.") },
  { N_ ("Find the network address"), N_ ("Find the network address of %s.") },
  { N_ ("Find the broadcast address"), N_ ("Find the broadcast address of %s.") },
};

static BsQuestionWords
word_question (BsQuestion question)
{
  const BsNetworkQuestion asked = bs_question_as_network (question);
  char *given = g_strdup_printf (
      "%s/%u", asked.task >= BS_NETWORK_NETWORK ? bs_address_write (asked.address).text : "",
      asked.prefix);

  return (BsQuestionWords){
    .prompt = g_strdup (_ (words[asked.task].prompt)),
    .given = given,
    .tag = "IPv4",
    .sentence = g_strdup_printf (_ (words[asked.task].sentence), given),
    .solved = g_strjoin (" → ", given, bs_question_solve (question).text, NULL),
  };
}

static char *
compare (BsQuestion question, BsAnswer answer, BsMedium medium)
{
  if (strchr (answer.text, '/') == NULL)
    return NULL;
  return g_strdup_printf (_ ("The address is right, but its prefix is /%u."),
                          bs_question_as_network (question).prefix);
}

static void
add_hosts (BsMethod *method, BsNetworkQuestion asked)
{
  const int bits = BS_ADDRESS_BITS - (int) asked.prefix;
  const BsFigures count = bs_show_dyadic ((BsDyadic){ 1, bits });
  const char *captions[] = { _ ("Bits that are left for the hosts"), _ ("Addresses that they make"),
                             _ ("Without the network and broadcast addresses") };
  const char *sums[] = {
    bs_method_printf (method, "%u − %u = %d", BS_ADDRESS_BITS, asked.prefix, bits),
    bs_method_printf (method, "%s = %s", bs_show_power (bits).text, count.text),
    bs_method_printf (method, "%s − 2 = %u", count.text, asked.result),
  };

  for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
    {
      const guint step = bs_method_say (method, "%s: %s.", captions[i], sums[i]);

      bs_method_add_caption (method, step, "%s", captions[i]);
      bs_method_add_formula (method, step, "%s", sums[i]);
    }
}

static BsRow *
add_byte (BsMethod *method, BsBlock *block, BsRow row, BsPattern byte, BsDigitRole role)
{
  row.note = bs_method_keep (method, bs_show_integer ((gint64) byte.bits).text);
  return bs_block_add_bits (block, row, byte, role);
}

/* Only the byte in which the hosts start is worked in binary. */
static void
add_address (BsMethod *method, BsNetworkQuestion asked)
{
  const guint whole = MIN (asked.prefix / 8, 3), kept = asked.prefix - 8 * whole,
              shift = 8 * (3 - whole);
  const BsPattern given = bs_pattern (asked.address >> shift, 8),
                  result = bs_pattern (asked.result >> shift, 8);
  const gboolean is_mask = asked.task == BS_NETWORK_MASK;

  bs_method_remark (method, _ ("%1$u = %2$u × 8 + %3$u, so work on byte %4$u."), asked.prefix,
                    whole, kept, whole + 1);

  BsBlock *block =
      bs_method_add_block (method, (BsBlock){ BS_BLOCK_COLUMNS, .gaps = 1u << (8 - kept) & 0xFE });
  if (!is_mask)
    add_byte (method, block,
              (BsRow){ .step = bs_method_say (method, _ ("%1$s is %2$s."),
                                              bs_show_integer ((gint64) given.bits).text,
                                              bs_mark_bits (given).text) },
              given, BS_DIGIT_GIVEN);

  const guint step = bs_method_say (
      method,
      is_mask ? _ ("Write ones for the prefix, then zeros: %1$s, which is %2$u.")
      : asked.task == BS_NETWORK_NETWORK ? _ ("Set the host bits to 0: %1$s, which is %2$u.")
                                         : _ ("Set the host bits to 1: %1$s, which is %2$u."),
      bs_mark_bits (result).text, (guint) result.bits);
  add_byte (method, block, (BsRow){ .step = step }, result, BS_DIGIT_ANSWER);
  bs_method_weigh (method, block->rows->pdata[0], 0, FALSE);
  if (kept > 0)
    bs_block_add_label (block, 8 - kept, kept, step, _ ("network"));
  if (kept < 8)
    bs_block_add_label (block, 0, 8 - kept, step, _ ("host"));
  bs_method_remark (method, "%s",
                    is_mask ? _ ("The bytes before it are 255, and any after it are 0.")
                            : bs_method_printf (
                                method, _ ("The bytes before it stay, and any after it become %u."),
                                asked.task == BS_NETWORK_NETWORK ? 0 : 255));
  bs_method_say (method, _ ("The result is %s."), bs_address_write (asked.result).text);
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  const BsNetworkQuestion asked = bs_question_as_network (question);

  (asked.task == BS_NETWORK_HOSTS ? add_hosts : add_address) (
      bs_working_add_method (working, bs_question_skill_name (question)), asked);
}

static const BsRoleInfo roles[] = { { "mask", NC_ ("role", "The mask") }, { NULL } };

const BsWording bs_networks_wording = {
  BS_WORDING_TABLES,          .roles = roles,     .word_question = word_question,
  .add_methods = add_methods, .compare = compare,
};
