#include "topics/networks/bs-networks.h"
#include "tutor/text/bs-topic-blanks.h"

#include <glib/gi18n.h>

static void
work_hosts (BsBlanks *blanks, BsNetworkQuestion asked)
{
  const guint bits = BS_ADDRESS_BITS - asked.prefix;
  const char *why = _ ("An address has 32 bits. The prefix says how many name the network, and the "
                       "rest name the host.");
  BsTable *table = bs_blanks_add_lines (blanks, _ ("Count the host bits"), why);

  bs_line_calculate (table, "count", bs_count_write (BS_ADDRESS_BITS), "−",
                     bs_count_write (asked.prefix), bs_count_write (bits),
                     _ ("How many bits are left for hosts?"), why);
  bs_blanks_count_values (blanks, bits);
  why = _ ("Two addresses are taken: the first names the network, and the last is for broadcasts.");
  table = bs_blanks_add_lines (blanks, _ ("Leave out two addresses"), why);
  bs_line_calculate (table, "total", bs_values_write (bits), "−", bs_count_write (2),
                     bs_count_write (asked.result), _ ("How many addresses are left for hosts?"),
                     why);
}

/* The byte in which the prefix ends; or the last, if it ends there. */
static BsPattern
get_split_byte (guint32 address, guint prefix)
{
  return bs_pattern (address >> 8 * (3 - MIN (prefix / 8, 3)), 8);
}

static void
ask_whole_bytes (BsBlanks *blanks, guint prefix)
{
  BsTable *table =
      bs_blanks_add_lines (blanks, _ ("Find where the prefix ends"),
                           _ ("Each of the four numbers of an address is a byte. The mask has as "
                              "many ones as the prefix says, and then zeros."));

  bs_table_add_line (table, "%u = ? ×~8~+ ?", prefix);

  BsBlank *blank = bs_line_ask (table, "quotient", bs_entry_count (prefix / 8));
  bs_blank_prompt (blank, _ ("How many whole bytes does a prefix of %u fill?"), prefix);
  bs_blank_hint (blank, _ ("A byte has 8 bits. Count 8, 16, 24, and stop before you pass %u."),
                 prefix);
  bs_blank_hint (blank, _ ("%1$u × 8 = %2$u, and another 8 would pass %3$u. Write %1$u."),
                 prefix / 8, prefix / 8 * 8, prefix);

  blank = bs_line_ask (table, "remainder", bs_entry_count (prefix % 8));
  bs_blank_prompt (blank, "%s", _ ("How many bits of the prefix are left for the next byte?"));
  bs_blank_hint (blank, _ ("The whole bytes took %1$u of the %2$u."), prefix / 8 * 8, prefix);
  bs_blank_hint (blank, _ ("%1$u − %2$u = %3$u, so the remainder is %3$u."), prefix, prefix / 8 * 8,
                 prefix % 8);
}

static void
ask_mask_byte (BsBlanks *blanks, BsNetworkQuestion asked)
{
  const BsPattern mask = get_split_byte (asked.mask, asked.prefix);
  const guint ones = asked.prefix % 8;
  BsTable *table = bs_blanks_add_lines (blanks, _ ("Write the next byte of the mask"), NULL);

  bs_table_add_line (table, "?");

  BsBlank *blank = bs_line_ask (table, "mask", bs_entry_bits (mask));
  bs_blank_prompt (blank, "%s", _ ("What are the 8 bits of the mask in that byte?"));
  bs_blank_hint (
      blank,
      _ ("Start at the left with as many ones as were left over, which is %u. Fill up with zeros."),
      ones);
  bs_blank_hint (blank, _ ("The rest of the prefix in ones, and then zeros, gives %s."),
                 bs_mark_bits (mask).text);
  bs_blank_foresee (
      blank, bs_pattern_write ((BsPattern){ bs_mask (ones), 8 }), "%s",
      _ ("The ones go on the left. They carry on from the bytes before, with no gap."));
}

static void
work_split_byte (BsBlanks *blanks, BsNetworkQuestion asked)
{
  const BsPattern mask = get_split_byte (asked.mask, asked.prefix),
                  address = get_split_byte (asked.address, asked.prefix);

  ask_mask_byte (blanks, asked);
  if (asked.task != BS_NETWORK_MASK)
    bs_blanks_write_in_binary (
        blanks, address,
        bs_blanks_printf (blanks, _ ("Write %u, the address’s byte there, in binary"),
                          (guint) address.bits));
  if (asked.task == BS_NETWORK_NETWORK)
    bs_blanks_combine (
        blanks, BS_GATE_AND, address, mask, _ ("Turn the host bits off"),
        _ ("AND with the mask keeps the bits above its ones, and makes the others 0."));
  else if (asked.task == BS_NETWORK_BROADCAST)
    bs_blanks_combine (blanks, BS_GATE_OR, address, bs_pattern (~mask.bits, 8),
                       _ ("Turn the host bits on"),
                       _ ("The second row is the mask inverted, so its ones mark the host bits. OR "
                          "makes those 1 and keeps the others."));
  bs_blanks_read_places (blanks, BS_UNSIGNED_PLACES (get_split_byte (asked.result, asked.prefix)),
                         FALSE, _ ("Turn that byte into decimal"));
}

void
bs_networks_add_blanks (BsQuestion question, BsBlanks *blanks)
{
  static const char *const hows[] = {
    [BS_NETWORK_MASK] = N_ ("Write four numbers with dots between them: 255 for each whole byte of "
                            "the prefix, then any byte that you worked out, then 0 for the rest."),
    [BS_NETWORK_NETWORK] = N_ ("Copy the whole bytes of the prefix from the address, then any byte "
                               "that you worked out, then 0 for the rest."),
    [BS_NETWORK_BROADCAST] = N_ ("Copy the whole bytes of the prefix from the address, then any "
                                 "byte that you worked out, then 255 for the rest."),
  };
  const BsNetworkQuestion asked = bs_question_as_network (question);

  if (asked.task == BS_NETWORK_HOSTS)
    {
      work_hosts (blanks, asked);
      return;
    }
  ask_whole_bytes (blanks, asked.prefix);
  if (asked.prefix % 8 != 0)
    work_split_byte (blanks, asked);
  bs_blanks_ask_answer (blanks, _ (hows[asked.task]));
}
