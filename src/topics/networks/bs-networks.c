#include "topics/networks/bs-networks.h"

#include "base/bs-number.h"

enum
{
  PREFIX,
  ADDRESS
};
enum
{
  TWO_NOT_SUBTRACTED,
  PREFIX_AS_HOST_BITS,
  MASK_INVERTED,
  LAST_HOST,
  FIRST_HOST,
  OTHER_END,
  NEXT_NETWORK,
  WHOLE_OCTET,
  PREFIX_MISCOUNTED,
  TWO_FROM_LARGEST,
  BITS_FOR_HOSTS,
  ONES_FROM_THE_RIGHT,
  BLOCK_FOR_MASK,
  LATER_BYTES_MISSED
};

/* Longer prefixes leave no room for hosts beside a network and a broadcast address. */
#define LONGEST_WITH_HOSTS 30
#define EITHER_END (1 << BS_NETWORK_NETWORK | 1 << BS_NETWORK_BROADCAST)

static const BsVerbInfo verbs[] = {
  { "hosts", "hosts 26" },
  { "mask", "mask 26" },
  { "network", "network 192.0.2.77/26" },
  { "broadcast", "broadcast 192.0.2.77/26" },
};

static const BsSkillInfo skills[] = {
  [BS_NETWORK_HOSTS] = { "hosts", 41, "hosts 26", BS_IN_BIN | BS_IN_DEC, 0, N_ ("Number of hosts"),
                         N_ ("An IPv4 address has 32 bits: the prefix names the network, and the "
                             "rest a host in it. Count the values of the host bits, then take off "
                             "2, for the network and broadcast addresses.") },
  [BS_NETWORK_MASK] = { "mask", 42, "mask 26", BS_IN_BIN | BS_IN_DEC, BS_A_LEVEL,
                        N_ ("Subnet mask"),
                        N_ ("A mask has a 1 for each bit of the prefix, and then zeros up to 32 "
                            "bits. Each 8 bits are written as one decimal number.") },
  [BS_NETWORK_NETWORK] = { "network", 43, "network 192.0.2.77/26", BS_IN_BIN | BS_IN_DEC,
                           BS_A_LEVEL, N_ ("Network address"),
                           N_ ("The network address keeps the bits of the prefix and sets every "
                               "host bit to 0. Only the byte in which the prefix ends needs "
                               "working in binary.") },
  [BS_NETWORK_BROADCAST] = { "broadcast", 44, "broadcast 192.0.2.77/26", BS_IN_BIN | BS_IN_DEC, 0,
                             N_ ("Broadcast address"),
                             N_ ("The broadcast address keeps the bits of the prefix and sets "
                                 "every host bit to 1. It is the last address of the network.") },
};

#define ENDS_ADVICE                                                                                \
  N_ ("The broadcast address has every host bit 1, and the network address has every host bit 0.")

static const BsSlipInfo slips[] = {
  [TWO_NOT_SUBTRACTED] = { "two-not-subtracted", 1 << BS_NETWORK_HOSTS,
                           N_ ("Two addresses not taken off"),
                           N_ ("It looks as if you counted addresses that no host can have"),
                           N_ ("Take off 2, for the network and broadcast addresses.") },
  [PREFIX_AS_HOST_BITS] = { "prefix-as-host-bits", 1 << BS_NETWORK_HOSTS,
                            N_ ("Prefix taken for host bits"),
                            N_ ("It looks as if you counted the bits of the prefix"),
                            N_ ("The hosts have the bits that are left: 32 minus the prefix.") },
  [MASK_INVERTED] = { "mask-inverted", 1 << BS_NETWORK_MASK, N_ ("Mask inverted"),
                      N_ ("It looks as if you swapped the ones and the zeros"),
                      N_ ("A mask starts with ones, one for each bit of the prefix.") },
  [LAST_HOST] = { "last-host", 1 << BS_NETWORK_BROADCAST, N_ ("Last host for broadcast"),
                  N_ ("It looks as if you gave the last host"), ENDS_ADVICE },
  [FIRST_HOST] = { "first-host", 1 << BS_NETWORK_NETWORK, N_ ("First host for network"),
                   N_ ("It looks as if you gave the first host"), ENDS_ADVICE },
  [OTHER_END] = { "other-end", EITHER_END, N_ ("Network and broadcast swapped"),
                  N_ ("It looks as if you gave the other end of the network"), ENDS_ADVICE },
  [NEXT_NETWORK] = { "next-network", EITHER_END, N_ ("The next network"),
                     N_ ("It looks as if you gave the start of the next network"),
                     N_ ("The bits of the prefix never change.") },
  [WHOLE_OCTET] = { "whole-octet", EITHER_END, N_ ("Whole byte taken for hosts"),
                    N_ ("It looks as if you changed the whole byte"),
                    N_ ("The prefix ends inside that byte, and the bits before its end stay.") },
  [PREFIX_MISCOUNTED] = { "prefix-miscounted", BS_EVERY_SKILL, N_ ("Prefix miscounted"),
                          N_ ("It looks as if you counted the prefix one bit out"),
                          N_ ("Count 8 bits for each whole number of the address, and then the "
                              "rest.") },
  [TWO_FROM_LARGEST] = { "two-from-largest", 1 << BS_NETWORK_HOSTS,
                         N_ ("2 taken from the largest number"),
                         N_ ("It looks as if you took 2 from the largest host number"),
                         N_ ("Take 2 from how many addresses there are. That is 1 more than the "
                             "largest, since 0 counts.") },
  [BITS_FOR_HOSTS] = { "bits-for-hosts", 1 << BS_NETWORK_HOSTS,
                       N_ ("Host bits given in place of hosts"),
                       N_ ("It looks as if you stopped at the number of host bits"),
                       N_ ("Each host bit doubles the number of addresses.") },
  [ONES_FROM_THE_RIGHT] = { "ones-from-the-right", 1 << BS_NETWORK_MASK,
                            N_ ("Ones of a mask at the wrong end"),
                            N_ ("It looks as if you filled a byte from the right"),
                            N_ ("The ones of a byte start at the left, with the place worth "
                                "128.") },
  [BLOCK_FOR_MASK] = { "block-for-mask", 1 << BS_NETWORK_MASK, N_ ("Size of the block in a mask"),
                       N_ ("It looks as if you wrote the size of the block"),
                       N_ ("The mask has 256 minus that size: add the place values of its ones.") },
  [LATER_BYTES_MISSED] = { "later-bytes-missed", EITHER_END, N_ ("Later bytes not filled"),
                           N_ ("It looks as if you stopped after one byte"),
                           N_ ("Every bit after the prefix is a host bit, up to the end of the "
                               "address.") },
};

static BsNetworkQuestion
work (BsNetworkTask task, guint32 address, guint prefix)
{
  const guint32 hosts = bs_mask (BS_ADDRESS_BITS - prefix);
  const guint32 results[] = { hosts - 1, ~hosts, address & ~hosts, address | hosts };

  return (BsNetworkQuestion){ task, prefix, address, ~hosts, results[task] };
}

BsNetworkQuestion
bs_question_as_network (BsQuestion question)
{
  return work (question.verb, question.operands[ADDRESS], question.operands[PREFIX]);
}

BsAnswer
bs_address_write (guint32 address)
{
  return bs_answer_printf ("%u.%u.%u.%u", address >> 24, address >> 16 & 255, address >> 8 & 255,
                           address & 255);
}

/* Sets @rest to what follows a slash, or to NULL. */
static gboolean
split_address (const char *text, guint32 *address, char **rest, GError **error)
{
  g_auto (GStrv) parts = bs_text_match (
      "^(\\d{1,3})[., ] *(\\d{1,3})[., ] *(\\d{1,3})[., ] *(\\d{1,3})(?: */ *(\\d{1,9}))?$", text);

  *address = 0;
  for (guint i = 1; i <= 4; i++)
    {
      if (parts == NULL || g_ascii_strtoull (parts[i], NULL, 10) > 255)
        return bs_refuse_form (
            error,
            N_ ("Write four numbers from 0 to 255 with dots between them, as in 192.0.2.1."));
      *address = *address << 8 | (guint32) g_ascii_strtoull (parts[i], NULL, 10);
    }
  *rest = g_strdup (parts[5]);
  return TRUE;
}

/* The question's prefix may follow the address. A right address keeps any other prefix, and so is
 * wrong. A wrong address drops it, so that its slip can be named. */
static gboolean
read_address (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  g_autofree char *prefix = NULL;
  guint32 address;

  if (!split_address (text, &address, &prefix, error))
    return FALSE;
  *answer = bs_address_write (address);
  if (prefix != NULL && g_ascii_strtoull (prefix, NULL, 10) != format.detail
      && g_str_equal (answer->text, right.text))
    *answer = bs_answer_printf ("%s/%u", right.text, (guint) g_ascii_strtoull (prefix, NULL, 10));
  return TRUE;
}

static void
spell_address (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  bs_spellings_add (spellings, "%s/%u", answer.text, format.detail);
}

/* "192.0.2.64". The format's detail is the prefix. */
static const BsAnswerType address_type = {
  .layout = BS_ANSWER_IS_PARTS,
  .keys = "0123456789.",
  .prompt = N_ ("Answer with four numbers and dots between them"),
  .tag = "IPv4",
  .read = read_address,
  .spell = spell_address,
};

static guint
get_longest (BsNetworkTask task)
{
  return task == BS_NETWORK_HOSTS || task == BS_NETWORK_BROADCAST ? LONGEST_WITH_HOSTS
                                                                  : BS_ADDRESS_BITS;
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  const char *word = bs_operands_next (words);
  g_autofree char *text = word != NULL ? bs_number_tidy (word, BS_BASE_DEC, words->error) : NULL;
  g_autofree char *prefix = NULL;
  guint32 address = 0;

  if (text == NULL)
    return FALSE;
  if (question->verb < BS_NETWORK_NETWORK)
    prefix = g_strdup (text + (*text == '/'));
  else if (!split_address (text, &address, &prefix, words->error))
    return FALSE;
  if (prefix == NULL)
    return bs_operands_forbid (
        words,
        N_ ("Put a slash and the length of the prefix after the address, as in 192.0.2.77/26."));
  question->operands[ADDRESS] = address;
  return bs_operands_count (&(BsOperands){ (const char *[]){ "", prefix, NULL }, 0, words->error },
                            0, get_longest (question->verb), &question->operands[PREFIX]);
}

static char *
write_operands (BsQuestion question)
{
  const BsNetworkQuestion asked = bs_question_as_network (question);

  return asked.task < BS_NETWORK_NETWORK
             ? g_strdup_printf ("%u", asked.prefix)
             : g_strdup_printf ("%s/%u", bs_address_write (asked.address).text, asked.prefix);
}

/* The level rises as the prefix ends in an earlier byte. With an address, level 1 ends it between
 * two bytes. */
static guint
get_level (BsQuestion question)
{
  const guint prefix = question.operands[PREFIX];

  if (question.verb >= BS_NETWORK_NETWORK)
    return prefix % 8 == 0 ? 1 : prefix > 24 ? 2 : 3;
  return prefix >= 24 ? 1 : prefix >= 16 ? 2 : 3;
}

/* Draws a host of a private network. */
static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  static const guint32 starts[] = { 0xC0A80000, 0xAC100000, 0x0A000000 };
  const gboolean has_address = skill >= BS_NETWORK_NETWORK;
  const guint shortest = level != 0 ? 8 : MAX (has_address ? 33 - MAX (bits, 8) : 27 - bits, 16);
  const guint prefix = bs_random_between (random, shortest, LONGEST_WITH_HOSTS);
  const guint32 hosts = bs_mask (BS_ADDRESS_BITS - prefix),
                start = starts[prefix < 16 ? 2 : bs_random_below (random, G_N_ELEMENTS (starts))];
  const guint32 network = start | (bs_random_below (random, 1 << 16) & ~hosts);

  return (BsQuestion){ &bs_networks_topic,
                       skill,
                       { prefix,
                         has_address ? network | bs_random_between (random, 1, hosts - 1) : 0 } };
}

static BsAnswerFormat
get_format (BsQuestion question)
{
  if (question.verb == BS_NETWORK_HOSTS)
    return (BsAnswerFormat){ &bs_number_type, BS_BASE_DEC, .detail = BS_TAKES_POWERS,
                             .unit = NC_ ("typed", "hosts host") };
  return (BsAnswerFormat){ &address_type, BS_BASE_DEC, .detail = question.operands[PREFIX] };
}

static BsAnswer
write_result (BsQuestion question, guint64 result)
{
  return question.verb == BS_NETWORK_HOSTS ? bs_digits_write (result, BS_BASE_DEC, 0)
                                           : bs_address_write ((guint32) result);
}

static BsAnswer
solve (BsQuestion question)
{
  return write_result (question, bs_question_as_network (question).result);
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  const BsNetworkQuestion asked = bs_question_as_network (question);
  const guint64 right = asked.result;
  /* The bits of prefix in the byte where it ends, and the number of bits after that byte. */
  const guint ones = asked.prefix % 8, after = 24 - MIN (asked.prefix / 8, 3) * 8;
  const guint64 whole_bytes = work (BS_NETWORK_MASK, 0, asked.prefix - ones).result;
  const guint64 results[] = {
    [TWO_FROM_LARGEST] = right - 1,
    [BITS_FOR_HOSTS] = BS_ADDRESS_BITS - asked.prefix,
    [ONES_FROM_THE_RIGHT] = whole_bytes | bs_mask (ones) << after,
    [BLOCK_FOR_MASK] = whole_bytes | (guint64) (256 >> ones) % 256 << after,
    [LATER_BYTES_MISSED] = (right & ~bs_mask (after)) | (asked.address & bs_mask (after)),
    [TWO_NOT_SUBTRACTED] = right + 2,
    [PREFIX_AS_HOST_BITS] = MAX (bs_mask (asked.prefix), 1) - 1,
    [MASK_INVERTED] = ~right,
    [LAST_HOST] = right - 1,
    [FIRST_HOST] = right + 1,
    [OTHER_END] = right ^ ~asked.mask,
    [NEXT_NETWORK] = (asked.address | ~asked.mask) + 1,
    [WHOLE_OCTET] = work (asked.task, asked.address, asked.prefix / 8 * 8).result,
    [PREFIX_MISCOUNTED] = work (asked.task, asked.address, MAX (asked.prefix, 1) - 1).result,
  };

  bs_answers_add (wrong, write_result (question, results[slip]));
  if (slip == TWO_NOT_SUBTRACTED)
    bs_answers_add (wrong, write_result (question, right + 1));
  if (slip == PREFIX_MISCOUNTED && asked.prefix < get_longest (asked.task))
    bs_answers_add (
        wrong, write_result (question, work (asked.task, asked.address, asked.prefix + 1).result));
  if (slip == LATER_BYTES_MISSED)
    bs_answers_add (wrong, write_result (question, right & ~bs_mask (after)));
}

const BsTopicInfo bs_networks_topic = {
  .id = "networks",
  .name = N_ ("Networks"),
  .emblem = "/26",
  .group = BS_GROUP_SENDING,
  .has_own_width = TRUE,
  BS_TOPIC_TABLES,
  .parse = parse,
  .write = write_operands,
  .propose = propose,
  .get_level = get_level,
  .get_format = get_format,
  .solve = solve,
  .make_slip = make_slip,
};
