/* Every topic, through the one-line form alone, against C's own arithmetic. */
#include "base/bs-error.h"
#include "platform/bs-language.h"
#include "quiz/text/bs-practice-text.h"
#include "quiz/text/bs-question-form.h"
#include "quiz/text/bs-question-text.h"
#include "text/bs-error-text.h"
#include "topics/conversion/bs-conversion.h"

#include <arpa/inet.h>
#include <math.h>

#define ROUNDS 200
#define TEXT(...) bs_answer_printf (__VA_ARGS__).text
#define BYTE(value) bits ((guint) (value), 8).text

static BsAnswer
bits (guint value, guint width)
{
  BsAnswer text = { 0 };

  for (; width-- > 0; value /= 2)
    text.text[width] = "01"[value % 2];
  return text;
}

static BsQuestion
parse (const char *line)
{
  BsQuestion question;

  if (!bs_question_parse (line, &question, NULL))
    g_error ("“%s” is refused", line);
  return question;
}

static BsAnswer
read_right (BsQuestion question, const char *typed)
{
  BsAnswer answer;

  if (!bs_question_read_answer (question, typed, &answer, NULL)
      || !bs_question_is_right (question, answer))
    g_error ("“%s” is not taken for “%s”", typed, bs_question_write (question));
  return answer;
}

static void
right (const char *line, const char *typed)
{
  const BsQuestion question = parse (line);
  g_auto (GStrv) slips = bs_question_list_slips (question, read_right (question, typed));

  g_assert_null (slips[0]);
  bs_working_free (bs_question_working (question));
}

/* @typed must be explained by the slip @id, unless the slip did no harm. */
static void
slip (const char *id, const char *line, const char *typed)
{
  const BsQuestion question = parse (line);
  const BsSlip made = bs_slip_from_id (bs_question_get_skill (question), id);
  BsAnswer answer;

  if (!bs_question_read_answer (question, typed, &answer, NULL)
      || !(bs_question_is_right (question, answer) || bs_slip_explains (made, question, answer)))
    g_error ("“%s” to “%s” is not %s", typed, line, id);
}

static void
check_bytes (guint8 a, guint8 b, guint n)
{
  const int s = (gint8) a, t = (gint8) b, size = b % 127 + 1;
  const BsAnswer to = bs_answer_printf ("to-signed twos 8 %d", -size),
                 add = bs_answer_printf ("add %s %s", BYTE (a), BYTE (b));
  const BsAnswer minus = bs_answer_printf ("subtract %s %s", BYTE (a), BYTE (b)),
                 left = bs_answer_printf ("shift left %s %u", BYTE (a), n);
  const BsAnswer over = bs_answer_printf ("overflow signed %s %s", BYTE (a), BYTE (b)),
                 carry = bs_answer_printf ("overflow unsigned %s %s", BYTE (a), BYTE (b));
  const BsAnswer keep = bs_answer_printf ("shift arithmetic %s %u", BYTE (a), n),
                 either = bs_answer_printf ("logic xor %s %s", BYTE (a), BYTE (b));
  const char *overflows = s + t != (gint8) (s + t) ? "sí" : "No",
             *carries = a + b > 255 ? "yes" : "n";

  right (TEXT ("to-signed twos 8 %d", s), BYTE (a));
  right (TEXT ("from-signed twos %s", BYTE (a)), TEXT ("%d", s));
  right (TEXT ("from-signed ones %s", BYTE (a)), TEXT ("%d", s + (s < 0)));
  right (TEXT ("to-signed magnitude 8 −%d", size), BYTE (128 + size));
  slip ("one-not-added", to.text, BYTE (~size));
  slip ("sign-and-magnitude", to.text, BYTE (128 + size));
  slip ("minus-dropped", to.text, BYTE (size));
  slip ("read-unsigned", TEXT ("from-signed twos %s", BYTE (a)), TEXT ("%d", a));
  slip ("positive-negated", TEXT ("to-signed twos 8 %d", size), BYTE (-size));
  slip ("complement-misused", TEXT ("to-signed ones 8 %d", -size), BYTE (-size));
  right (add.text, BYTE (a + b));
  right (minus.text, BYTE (a - b));
  right (over.text, overflows);
  right (carry.text, carries);
  slip ("carries-dropped", add.text, BYTE (a ^ b));
  slip ("carry-kept", add.text, bits (a + b, 8 + (a + b > 255)).text);
  slip ("borrows-dropped", minus.text, BYTE (a ^ b));
  slip ("one-not-added", minus.text, BYTE (a - b - 1));
  slip ("operands-swapped", minus.text, BYTE (b - a));
  slip ("added-instead", minus.text, BYTE (a + b));
  slip ("carry-for-overflow", over.text, carries);
  slip ("sign-for-overflow", carry.text, overflows);
  right (left.text, BYTE (a << n));
  right (keep.text, BYTE (s >> n));
  right (TEXT ("shift right %s %u", BYTE (a), n), BYTE (a >> n));
  slip ("wrong-direction", left.text, BYTE (a >> n));
  slip ("rotated", left.text, BYTE (a * 257 << n >> 8));
  slip ("wrong-distance", left.text, BYTE (a << (n + 1)));
  slip ("filled-with-ones", left.text, BYTE (((a + 1) << n) - 1));
  slip ("width-changed", left.text, bits (a << n, 8 + n).text);
  slip ("sign-not-kept", keep.text, BYTE (a >> n));
  right (either.text, BYTE (a ^ b));
  right (TEXT ("logic and %s %s", BYTE (a), BYTE (b)), BYTE (a & b));
  right (TEXT ("logic or %s %s", BYTE (a), BYTE (b)), BYTE (a | b));
  right (TEXT ("logic not %s", BYTE (a)), BYTE (~a));
  slip ("other-operation", either.text, BYTE (a | b));
  slip ("inverted", either.text, BYTE (~a ^ b));
  slip ("carried", either.text, BYTE (a + b));
  slip ("one-added", TEXT ("logic not %s", BYTE (a)), BYTE (-a));
  slip ("reversed", TEXT ("logic not %s", BYTE (a)), g_strreverse (BYTE (a)));
  right (TEXT ("add %s %s %s", BYTE (a), BYTE (b), BYTE (n * a)), BYTE (a + b + n * a));
  right (TEXT ("shift rotate-left %s %u", BYTE (a), n), BYTE (a * 257 << n >> 8));
  right (TEXT ("shift rotate-right %s %u", BYTE (a), n), BYTE (a * 257 >> n));
  right (TEXT ("name-shift 00000000%s %s", BYTE (a | 1), bits ((a | 1) << n, 16).text),
         TEXT ("left %u", n));
  right (TEXT ("largest-bits ones %u", n + 1), bits ((1 << n) - 1, n + 1).text);
  right (TEXT ("smallest-bits twos %u", n + 1), bits (1 << n, n + 1).text);
}

static void
check_groups (guint a, guint b, guint n)
{
  const guint tens = a % 9 + 1, units = b % 10;
  const BsAnswer bcd = bs_answer_printf ("to-bcd %u%u", tens, units),
                 colour = bs_answer_printf ("to-colour %u %u %u", a, b, n);

  right (TEXT ("values %u", n), TEXT ("%d", 1 << n));
  right (TEXT ("bits-for %u", (1 << n) + 1 + a % (1 << n)), TEXT ("%u", n + 1));
  right (TEXT ("smallest twos %u", n + 1), TEXT ("-%d", 1 << n));
  slip ("off-by-one", TEXT ("largest unsigned %u", n + 1), TEXT ("%d", 2 << n));
  slip ("doubled", TEXT ("values %u", n), TEXT ("%u", 2 * n));
  slip ("squared", TEXT ("values %u", n), TEXT ("%u", n * n));
  slip ("halved", TEXT ("bits-for %u", a + 2), TEXT ("%u", a / 2 + 1));
  slip ("sign-bit-forgotten", TEXT ("largest twos %u", n + 1), TEXT ("%d", (2 << n) - 1));
  slip ("minus-dropped", TEXT ("smallest twos %u", n + 1), TEXT ("%d", 1 << n));
  right (bcd.text, BYTE (16 * tens + units));
  right (TEXT ("from-bcd %s", BYTE (16 * tens + units)), TEXT ("%u%u", tens, units));
  slip ("plain-binary", bcd.text, BYTE (10 * tens + units));
  slip ("group-not-padded", bcd.text,
        TEXT ("%s%s", bits (tens, g_bit_storage (tens)).text,
              bits (units, g_bit_storage (units)).text));
  slip ("groups-reversed", bcd.text, BYTE (16 * units + tens));
  right (colour.text, TEXT ("#%02x%02x%02x", a, b, n));
  right (TEXT ("from-colour %02X%02X%02X", a, b, n), TEXT ("rgb(%u, %u, %u)", a, b, n));
  slip ("group-not-padded", colour.text, TEXT ("#%x%x%x", a, b, n));
  slip ("channels-swapped", colour.text, TEXT ("#%02x%02x%02x", n, b, a));
  slip ("digits-swapped", colour.text, g_strreverse (TEXT ("%02x%02x%02x", n, b, a)));
  slip ("decimal-weights", TEXT ("from-colour 00%u%u00", tens, units),
        TEXT ("0 %u%u 0", tens, units));
  slip ("read-as-decimal", TEXT ("convert hex bin %u%u", tens, units), BYTE (10 * tens + units));
  slip ("answered-in-other-base", TEXT ("convert hex dec %X", a), TEXT ("%o", a));
  slip ("digit-by-digit", TEXT ("convert dec bin %u%u", tens, units), BYTE (16 * tens + units));
  slip ("padded-on-the-right", TEXT ("convert dec bin %u", a % 64 + 64), BYTE (2 * (a % 64 + 64)));
  slip ("reversed", TEXT ("convert dec bin %u 8", a % 32 * 2 + 65),
        g_strreverse (BYTE (a % 32 * 2 + 65)));
  slip ("letter-misread", TEXT ("convert hex dec %uD", tens), TEXT ("%u", 16 * tens + 12));
  slip ("run-miscounted", TEXT ("convert dec bin %d", (8 << n) + 1),
        bits ((16 << n) + 1, n + 5).text);
  slip ("neighbours-swapped", TEXT ("convert dec hex %u", 0xA00 + 16 * tens + units),
        TEXT ("A%u%u", units, tens));
  slip ("one-digit-wrong", TEXT ("convert dec bin %u", 256 + a),
        bits ((256 + a) ^ (1 << n), 9).text);
}

static BsAnswer
ieee (double value)
{
  const GFloatIEEE754 number = { (float) value };

  return bs_answer_printf ("%08X", (guint) number.mpn.sign << 31
                                       | (guint) number.mpn.biased_exponent << 23
                                       | number.mpn.mantissa);
}

/* Exact for every value here. A comma is read as well as a point. */
#define REAL(value) TEXT ("%.24f", (double) (value))

static void
check_fractions (guint a, guint n, guint64 any)
{
  const int m = (int) (a % 32 * 2 + 64);
  const double scale = 1 << n, value = m * scale / 128;
  const BsAnswer fixed =
      bs_answer_printf ("from-fixed %s.%s", bits (a / 16, 4).text, bits (a, 4).text);
  const BsAnswer from = bs_answer_printf ("from-float %s %s", BYTE (-m), bits (n, 4).text),
                 to = bs_answer_printf ("to-float 8 4 %s", REAL (value));
  const BsAnswer single = bs_answer_printf ("to-ieee %s", REAL (value));
  const BsAnswer any_decimal = bs_answer_printf ("0.%0*u", 1 + (int) (a % 55), (guint) any);

  right (fixed.text, REAL (a / 16.0));
  right (TEXT ("to-fixed %s", REAL (a / 16.0)), fixed.text + strlen ("from-fixed "));
  slip ("fraction-as-integer", fixed.text, TEXT ("%u.%u", a / 16, a % 16));
  slip ("point-ignored", fixed.text, TEXT ("%u", a));
  slip ("fraction-misplaced", fixed.text, REAL ((a >> 4) + a % 16 / 32.0));
  slip ("fraction-reversed", fixed.text,
        REAL ((a >> 4) + (double) strtol (g_strreverse (bits (a, 4).text), NULL, 2) / 16));
  right (from.text, REAL (-value));
  right (to.text, TEXT ("%s %s", BYTE (m), bits (n, 4).text));
  right (TEXT ("normalise %s %s", BYTE (m / 2), bits (n, 4).text),
         TEXT ("%s %s", BYTE (m), bits (n - 1, 4).text));
  slip ("not-normalised", to.text, TEXT ("%s %s", BYTE (m / 2), bits (n + 1, 4).text));
  slip ("exponent-sign", from.text, REAL (-value / scale / scale));
  slip ("exponent-unchanged", from.text, REAL (-value / scale));
  slip ("minus-dropped", from.text, REAL (value));
  slip ("exponent-off-by-one", from.text, REAL (-value * 2));
  slip ("sign-and-magnitude", from.text, REAL (value - scale));
  right (single.text, ieee (value).text);
  right (TEXT ("from-ieee %s", ieee (-value).text), REAL (-value));
  right (TEXT ("to-ieee %s", any_decimal.text), ieee (strtof (any_decimal.text, NULL)).text);
  right (TEXT ("to-ieee %u", (guint) any >> n), ieee ((guint) any >> n).text);
  slip ("bias-forgotten", single.text,
        TEXT ("%08lX", strtol (ieee (value).text, NULL, 16) - (127 << 23)));
  slip ("hidden-bit", TEXT ("from-ieee %s", ieee (value).text), REAL (value - scale / 2));
  slip ("exponent-sign", single.text, ieee (value * 4 / scale / scale).text);
  slip ("minus-dropped", TEXT ("to-ieee %s", REAL (-value)), ieee (value).text);
  slip ("exponent-off-by-one", single.text, ieee (2 * value).text);
}

static void
check_inexact (guint thousandths, guint n, guint32 any)
{
  const guint cut = (thousandths << n) / 1000;
  int exponent;
  const int mantissa = (int) (128 * frexp (thousandths / 1000.0, &exponent));
  float single;

  right (TEXT ("to-fixed 0.%03u %u", thousandths, n), TEXT ("0.%s", bits (cut, n).text));
  right (TEXT ("to-float 8 5 0.%03u", thousandths),
         TEXT ("%s %s", BYTE (mantissa), bits (exponent, 5).text));
  if (mantissa > 64)
    right (TEXT ("to-float 8 5 -0.%03u", thousandths),
           TEXT ("%s %s", BYTE (-mantissa), bits (exponent, 5).text));
  memcpy (&single, &any, sizeof single);

  const BsAnswer line = bs_answer_printf ("from-ieee %08X", any),
                 value = bs_question_solve (parse (line.text));
  right (line.text, TEXT ("%.8e", single));
  g_assert_true (isnan (single) ? g_str_equal (value.text, "NaN")
                                : strtof (value.text, NULL) == single);
  if (isfinite (single) && strlen (TEXT ("%.60f", single)) < 70 && (any & G_MAXINT32) != 0)
    g_assert_false (bs_question_is_right (parse (TEXT ("from-ieee %08X", any ^ 1)), value));
}

static BsAnswer
dotted (guint32 address)
{
  BsAnswer text;

  inet_ntop (AF_INET, &(guint32){ htonl (address) }, text.text, sizeof text.text);
  return text;
}

static void
check_networks (guint32 address, guint prefix)
{
  const guint32 size = 1u << (32 - prefix), first = address / size * size,
                octet = 1u << (32 - prefix / 8 * 8);
  const BsAnswer network = bs_answer_printf ("network %s/%u", dotted (address).text, prefix),
                 broadcast = bs_answer_printf ("broadcast %s/%u", dotted (address).text, prefix);

  right (network.text, dotted (first).text);
  right (broadcast.text, dotted (first + size - 1).text);
  right (TEXT ("mask /%u", prefix), dotted (-size).text);
  right (TEXT ("hosts %u", prefix), TEXT ("%u", size - 2));
  slip ("two-not-subtracted", TEXT ("hosts %u", prefix), TEXT ("%u", size));
  slip ("prefix-as-host-bits", TEXT ("hosts %u", prefix), TEXT ("%u", (1u << prefix) - 2));
  slip ("mask-inverted", TEXT ("mask %u", prefix), dotted (size - 1).text);
  slip ("prefix-miscounted", TEXT ("mask %u", prefix), dotted (-2 * size).text);
  slip ("last-host", broadcast.text, dotted (first + size - 2).text);
  slip ("next-network", broadcast.text, dotted (first + size).text);
  slip ("other-end", broadcast.text, dotted (first).text);
  slip ("first-host", network.text, dotted (first + 1).text);
  slip ("whole-octet", network.text, dotted (address / octet * octet).text);
}

static void
test_arithmetic_and_slips (void)
{
  static const guint8 edges[] = { 0, 1, 127, 128, 255 };
  BsRandom random = bs_random_new (1);

  for (guint round = 0; round < ROUNDS; round++)
    {
      const guint64 any = bs_random_next (&random);
      const guint8 a = round < 25 ? edges[round % 5] : any >> 8,
                   b = round < 25 ? edges[round / 5] : any >> 16;

      check_bytes (a, b, round % 6 + 1);
      check_groups (a, b, round % 6 + 1);
      check_fractions (a, round % 6 + 1, any);
      check_inexact ((any >> 24) % 999 + 1, round % 6 + 1,
                     (guint32) (any >> 32) >> (round % 4 == 0 ? round % 32 : 0));
      check_networks ((guint32) any, 8 + round % 23);
    }
}

static void
test_examples (void)
{
  static const char *const cases[][4] = {
    { "convert bin hex 101101", "2D", "18AED", "read-as-decimal" },
    { "convert hex bin 31", "110001", "11111", "read-as-decimal" },
    { "convert hex dec 5A", "90", "132", "answered-in-other-base" },
    { "convert hex dec 5A", "90", "1011010", "answered-in-other-base" },
    { "convert dec bin 47", "101111", "0100 0111", "digit-by-digit" },
    { "convert dec bin 80", "1010000", "10100000", "padded-on-the-right" },
    { "convert dec bin 52", "110100", "00101100", "reversed" },
    { "convert dec bin 52 8", "00110100", "00101100", "reversed" },
    { "convert hex dec 5D", "93", "92", "letter-misread" },
    { "convert hex dec 5D", "93", "94", "letter-value" },
    { "convert dec bin 129", "10000001", "100000001", "run-miscounted" },
    { "convert dec bin 146", "10010010", "10001010", "neighbours-swapped" },
    { "convert dec bin 214", "11010110", "11010111", "one-digit-wrong" },
    { "convert hex bin A7", "10100111", "10110111", "one-digit-wrong" },
    { "to-signed twos 8 -20", "11101100", "11101011", "one-not-added" },
    { "to-signed twos 8 -20", "11101100", "10010100", "sign-and-magnitude" },
    { "to-signed twos 8 -20", "11101100", "00010100", "minus-dropped" },
    { "from-signed twos 11101100", "-20", "236", "read-unsigned" },
    { "add 11011010 00110110", "00010000", "11101100", "carries-dropped" },
    { "add 11011010 00110110", "00010000", "100010000", "carry-kept" },
    { "subtract 01011010 00110110", "00100100", "01101100", "borrows-dropped" },
    { "overflow signed 01011010 00110110", "yes", "no", "carry-for-overflow" },
    { "shift left 01110101 2", "11010100", "00011101", "wrong-direction" },
    { "shift left 01110101 2", "11010100", "11010101", "rotated" },
    { "logic xor 1100 1010", "0110", "1110", "other-operation" },
    { "logic not 1100", "0011", "0100", "one-added" },
    { "values 6", "64", "12", "doubled" },
    { "values 6", "64", "63", "off-by-one" },
    { "bits-for 40", "6", "20", "halved" },
    { "largest unsigned 6", "63", "64", "off-by-one" },
    { "smallest twos 6", "-32", "32", "minus-dropped" },
    { "to-fixed 6.625", "110.101", "110.1001110001", "fraction-as-integer" },
    { "from-fixed 110.101", "6.625", "6,5", "fraction-as-integer" },
    { "to-float 8 4 6.5", "01101000 0011", "00110100 0100", "not-normalised" },
    { "from-float 01101000 0011", "6.5", "13/16", "exponent-unchanged" },
    { "normalise 00011010 0101", "01101000 0011", "0.1101000 0111", "exponent-sign" },
    { "to-ieee 6.5", "40D00000", "01500000", "bias-forgotten" },
    { "from-ieee 40D00000", "6.5", "2.5", "hidden-bit" },
    { "to-bcd 59", "01011001", "00111011", "plain-binary" },
    { "from-bcd 01011001", "59", "89", "plain-binary" },
    { "to-colour 255 8 64", "FF0840", "FF840", "group-not-padded" },
    { "from-colour FF0840", "255 8 64", "64 8 255", "channels-swapped" },
    { "hosts 26", "62", "64", "two-not-subtracted" },
    { "mask 26", "255.255.255.192", "0.0.0.63", "mask-inverted" },
    { "network 192.0.2.77/26", "192.0.2.64", "192.0.2.0", "whole-octet" },
    { "broadcast 192.0.2.77/26", "192.0.2.127", "192.0.2.126", "last-host" },
    { "add 00101010 01000110 00011011", "10001011", "01110000", "number-left-out" },
    { "add 00000011 00000011 00100011", "00101001", "00100101", "carry-of-two" },
    { "shift rotate-left 10110001 2", "11000110", "11000100", "not-rotated" },
    { "shift rotate-right 10110001 2", "01101100", "10101100", "came-back-reversed" },
    { "name-shift 00010110 01011000", "left 2", "left 4", "factor-for-distance" },
    { "largest-bits twos 6", "011111", "111111", "sign-bit-forgotten" },
    { "smallest-bits twos 6", "100000", "111111", "other-scheme" },
    { "to-fixed 0.1 8", "0.00011001", "0.00011010", "rounded-up" },
    { "to-float 8 4 0.1", "01100110 1101", "01100111 1101", "rounded-away" },
    { "add 0101 0011", "1000", "0111", "one-and-one-is-one" },
    { "add 00101100 00011001", "01000101", "10100010", "reversed" },
    { "add 00100111 00001011", "00110010", "00110000", "three-ones" },
    { "add 01100100 00100100", "10001000", "01010010", "worked-from-left" },
    { "add 00100101 00100001", "01000110", "01000100", "carry-missed" },
    { "subtract 10100010 00010001", "10010001", "10010011", "borrow-missed" },
    { "from-signed twos 11110000", "-16", "-14", "one-subtracted" },
    { "to-signed twos 8 -100", "10011100", "00011100", "sign-bit-lost" },
    { "to-signed twos 8 -20", "11101100", "00001100", "padded-after-inverting" },
    { "from-signed twos 11101100", "-20", "-236", "all-weights-negative" },
    { "bits-for 40", "6", "2^6", "values-for-bits" },
    { "from-float 10110 010", "-2.5", "-5.5", "mantissa-unsigned" },
    { "to-float 8 4 -6.5", "10011000 0011", "10010111 0011", "one-not-added" },
    { "to-float 8 4 0.1875", "01100000 1110", "01100000 1010", "exponent-sign-and-magnitude" },
    { "to-ieee 0.1", "3DCCCCCD", "3DCCCCCC", "cut-off" },
    { "to-ieee 0.7", "3F333333", "3F333332", "one-digit-wrong" },
    { "to-ieee 6.5", "40D00000", "40800005", "padded-on-the-left" },
    { "to-ieee -6.5", "C0D00000", "BF300000", "complemented" },
    { "from-ieee 41D00000", "26", "1.625", "exponent-unused" },
    { "hosts 26", "62", "61", "two-from-largest" },
    { "hosts 26", "62", "6", "bits-for-hosts" },
    { "mask 26", "255.255.255.192", "255.255.255.3", "ones-from-the-right" },
    { "mask 27", "255.255.255.224", "255.255.255.32", "block-for-mask" },
    { "network 172.16.37.9/20", "172.16.32.0", "172.16.32.9", "later-bytes-missed" },
    { "broadcast 172.16.37.9/20", "172.16.47.255", "172.16.47.0", "later-bytes-missed" },
    { "network 192.0.2.77/26", "192.0.2.64", "192.0.2.70", "one-part-wrong" },
    { "to-colour 255 8 64", "FF0840", "FF8040", "padded-on-the-right" },
    { "to-colour 255 8 64", "FF0840", "15150840", "remainder-not-a-letter" },
    { "to-colour 255 8 64", "FF0840", "FF0864", "not-converted" },
    { "from-colour FF0840", "255 8 64", "30 8 4", "digits-added" },
    { "from-colour 1A0840", "26 8 64", "27 8 64", "letter-value" },
    { "from-fixed 11.0101", "3.3125", "3.0101", "fraction-not-converted" },
    { "from-fixed 110.101", "6.625", "7.25", "fraction-from-one" },
    { "to-fixed 11.25", "1011.01", "1101.01", "whole-part-reversed" },
    { "to-fixed 6.625", "110.101", "11.0101", "point-misplaced" },
    { "from-bcd 010100001001", "509", "59", "zeros-dropped" },
    { "from-bcd 01011001", "59", "14", "digits-added" },
    { "logic and 11110110 10111100", "10110100", "10110101", "one-digit-wrong" },
    { "from-signed twos 10101100", "-84", "-48", "neighbours-swapped" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const BsQuestion question = parse (cases[i][0]);
      BsAnswer answer;

      g_assert_cmpstr (bs_question_solve (question).text, ==, cases[i][1]);
      g_assert_true (bs_question_read_answer (question, cases[i][2], &answer, NULL));
      g_assert_cmpstr (bs_slip_id (bs_question_judge (question, answer).slip), ==, cases[i][3]);

      g_autoptr (BsWorking) working = bs_question_working_for (question, &answer);
      g_free (bs_verdict_explanation (question, answer, BS_MEDIUM_EAR));
      g_assert_cmpint (working->has_comparison, ==,
                       bs_question_get_format (question).type->layout != BS_ANSWER_IS_WORDS);
    }
}

static void
test_readings (void)
{
  static const char *const rights[][2] = {
    { "name-shift 00010110 01011000", "2 places to the LEFT" },
    { "name-shift 00010110 00000101", "2 a la derecha" },
    { "name-shift 00010110 01011000", "<<2" },
    { "to-signed ones 8 -0", "11111111" },
    { "to-signed magnitude 8 −0", "10000000" },
    { "to-signed twos 8 -0", "00000000" },
    { "to-signed ones 8 0", "00000000" },
    { "from-signed ones 1111", "-0" },
    { "to-fixed 0.1 8", "0.00011001" },
    { "to-fixed 2.5 4", "10.1" },
    { "to-fixed 0.01 4", "0" },
    { "to-float 4 4 6.5", "0110 0011" },
    { "to-float 8 4 -0.1", "10011010 1101" },
    { "from-ieee 7F800000", "∞" },
    { "from-ieee FF800000", "-Infinito" },
    { "from-ieee FFC00001", "nan" },
    { "from-ieee 3DCCCCCD", "0.1" },
    { "from-ieee 00000001", "1.4e-45" },
    { "from-ieee 80000001", "−1,4 × 10^-45" },
    { "from-ieee 3F900000", "1.125e0" },
    { "to-ieee 6.5", "0 10000001 10100000000000000000000" },
    { "values 6", "2^6" },
    { "values 12", "2¹²" },
    { "values 6", "64 Valores" },
    { "hosts 26", "2⁶ − 2" },
    { "largest unsigned 64", "2**64-1" },
    { "smallest twos 6", "-2^5" },
    { "bits-for 20", "5 bits" },
    { "convert bin dec 1101", "= 13" },
    { "add 1101 0101", "(1)0010" },
    { "subtract 1101 0110", "(1) 0111" },
    { "from-fixed 11.11", "3'75" },
    { "from-fixed 1.001", "1’125" },
    { "convert dec bin 46", "101110(2" },
    { "convert dec hex 46", "&2E" },
    { "convert dec hex 177", "&B1" },
    { "convert dec bin 46", "B00101110" },
    { "from-colour FF0840", "rojo 255, verde 8, azul 64" },
    { "from-ieee 447A0000", "1,000" },
    { "from-ieee 447A0000", "1.000" },
    { "from-ieee C47A0000", "−1,000" },
    { "from-ieee 3F800000", "1,000" },
    { "from-ieee 49742400", "1.000.000" },
    { "from-fixed 1111101000.1", "1,000.5" },
    { "from-fixed 1111101000.1", "1.000,5" },
    { "from-fixed 10001100101", "1.125" },
    { "from-fixed 1.001", "1,125" },
    { "from-fixed 110.101", "6.625_10" },
    { "from-float 01111101 01010", "1.000" },
    { "network 192.0.2.77/26", "192.0.2.64/26" },
    { "mask 26", "255.255.255.192 /26" },
    { "to-float 8 4 6.5", "0,1101000 0011" },
    { "to-float 8 4 6.5", "0.110 1000 0011" },
    { "to-float 8 4 6.5", "0b01101000, 0011" },
    { "to-float 8 4 6.5", "0 1101000|0011" },
    { "to-float 10 6 6.5", "0110 1000 0000 0011" },
  };
  static const char *const wrongs[][2] = {
    { "from-ieee 447A0000", "1,001" },
    { "from-ieee 3DCCCCCC", "0.1" },
    { "from-ieee 7F800000", "-inf" },
    { "from-ieee 7F800000", "NaN" },
    { "from-ieee 7FC00000", "5" },
    { "from-ieee 40D00000", "inf" },
    { "from-ieee 3F900000", "1125e-0" },
    { "to-signed ones 8 -0", "00000000" },
    { "from-ieee 447A0000", "10.00" },
    { "network 192.0.2.77/26", "192.0.2.64/24" },
    { "broadcast 192.0.2.77/26", "192.0.2.127/0" },
    { "mask 26", "255.255.255.192/99" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rights); i++)
    right (rights[i][0], rights[i][1]);
  for (guint i = 0; i < G_N_ELEMENTS (wrongs); i++)
    {
      const BsQuestion question = parse (wrongs[i][0]);
      BsAnswer answer, again;

      g_assert_true (bs_question_read_answer (question, wrongs[i][1], &answer, NULL));
      g_assert_false (bs_question_is_right (question, answer));
      bs_working_free (bs_question_working_for (question, &answer));
      /* As a saved match reads it back. */
      g_assert_true (bs_question_read_answer (question, answer.text, &again, NULL));
      g_assert_cmpstr (again.text, ==, answer.text);
    }
}

static void
test_top_weight (void)
{
  static const char *const cases[][2] = {
    { "to-signed twos 8 -20", "−128" },      { "to-signed twos 4 5", "−8" },
    { "from-signed twos 11101100", "−128" }, { "to-signed ones 8 -20", NULL },
    { "to-signed magnitude 8 20", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BsWorking) working = bs_question_working (parse (cases[i][0]));

      for (guint m = 0; m < working->methods->len; m++)
        {
          const BsMethod *method = working->methods->pdata[m];
          const char *top = NULL;

          for (guint b = 0; b < method->blocks->len; b++)
            {
              const GPtrArray *rows = ((const BsBlock *) method->blocks->pdata[b])->rows;

              for (guint r = 0; r < rows->len && top == NULL; r++)
                top = g_array_index (((const BsRow *) rows->pdata[r])->digits, BsDigit, 0).weight;
            }
          g_assert_cmpstr (top, ==, cases[i][1]);
        }
    }
}

static void
test_spanish_comma (void)
{
  bs_language_set (BS_LANGUAGE_SPANISH);
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      const BsQuestion question = bs_skill_example (skill);
      g_auto (BsQuestionText) text = bs_question_text (question);
      g_auto (BsValueText) answer = bs_answer_text (question, bs_question_solve (question));
      g_autoptr (BsWorking) working = bs_question_working (question);
      g_autofree char *introduction = bs_skill_introduction (skill, BS_MEDIUM_EYE);
      g_autofree char *printed = bs_method_print (working->methods->pdata[0]);
      g_autofree char *spoken = bs_working_speak (working);
      g_autofree char *all = g_strjoin (" ", text.given.digits, text.solved, answer.digits,
                                        introduction, printed, spoken, NULL);
      const char *topic = bs_topic_id (bs_skill_get_topic (skill));

      if (g_str_equal (topic, "networks"))
        g_assert_null (strchr (answer.digits, ','));
      else if (g_regex_match_simple ("\\d\\.\\d|\\bpunto\\b", all, 0, 0))
        g_error ("%s", all);
    }

  const BsQuestion fixed = parse ("from-fixed 110.101");
  g_auto (BsQuestionText) text = bs_question_text (fixed);
  g_assert_cmpstr (text.solved, ==, "110,101₂ = 6,625");
  g_assert_cmpstr (text.given.spoken, ==, "1 1 0 coma 1 0 1 en binario");

  g_autoptr (GArray) forms = bs_question_forms (bs_skill_get_topic (bs_question_get_skill (fixed)));
  const BsQuestionForm *form = &g_array_index (forms, BsQuestionForm, 0);
  g_autoptr (GError) error = NULL;
  BsQuestion built;

  g_assert_cmpstr (form->fields[0].example, ==, "6,625");
  g_assert_true (bs_question_form_build (form, (const char *[2]){ "6,625" }, &built, NULL, NULL));
  bs_question_form_build (form, (const char *[2]){ "6.625" }, &built, NULL, &error);
  g_assert_error (error, BS_ERROR, BS_ERROR_QUESTION_TWO_READINGS);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *line, *answer;
    BsErrorCode code;
  } cases[] = {
    { "add 11", NULL, BS_ERROR_QUESTION_FORM },
    { "add 11 10 1", NULL, BS_ERROR_QUESTION_LENGTH },
    { "name-shift 0110 0101", NULL, BS_ERROR_QUESTION_RULE },
    { "name-shift 01000010 00010000", NULL, BS_ERROR_QUESTION_RULE },
    { "to-fixed 0.1 17", NULL, BS_ERROR_QUESTION_RANGE },
    { "name-shift 0011 0110", "left right 1", BS_ERROR_ANSWER_FORM },
    { "name-shift 0011 0110", "1", BS_ERROR_ANSWER_FORM },
    { "to-ieee 6.5", "0 10000001 101 0000 0000", BS_ERROR_ANSWER_WIDTH },
    { "hosts 31", NULL, BS_ERROR_QUESTION_RANGE },
    { "add 11 101", NULL, BS_ERROR_QUESTION_WIDTHS_DIFFER },
    { "to-signed twos 8 128", NULL, BS_ERROR_QUESTION_NO_FIT },
    { "convert dec bin 256 8", NULL, BS_ERROR_QUESTION_NO_FIT },
    { "convert dec dec 5", NULL, BS_ERROR_QUESTION_RULE },
    { "to-fixed 0.1", NULL, BS_ERROR_QUESTION_RULE },
    { "to-float 8 4 128", NULL, BS_ERROR_QUESTION_EXPONENT },
    { "from-bcd 1010", NULL, BS_ERROR_QUESTION_RULE },
    { "network 10.0.0.1", NULL, BS_ERROR_QUESTION_RULE },
    { "convert dec bin 52 8", "110100", BS_ERROR_ANSWER_WIDTH },
    { "convert hex bin 5A", "90", BS_ERROR_ANSWER_OTHER_BASE },
    { "overflow signed 01 01", "maybe", BS_ERROR_ANSWER_FORM },
    { "to-float 8 4 6.5", "0110.1000 0011", BS_ERROR_QUESTION_RULE },
    { "to-float 8 4 6.5", ".01101000 0011", BS_ERROR_QUESTION_RULE },
    { "normalise 00011010 0101", "0110,1000 0011", BS_ERROR_QUESTION_RULE },
    { "to-float 8 4 6.5", "01101 0000011", BS_ERROR_ANSWER_GAP },
    { "to-float 8 4 6.5", "0110|10000011", BS_ERROR_ANSWER_GAP },
    { "from-fixed 110.101", "6 5", BS_ERROR_NUMBER_GROUPS },
    { "convert bin dec 1000000", "2^6", BS_ERROR_NUMBER_DIGIT },
    { "values 6", "64 bits", BS_ERROR_NUMBER_DIGIT },
    { "add 0001 0001", "(1)0010", BS_ERROR_ANSWER_WIDTH },
    { "mask 8", "255.0.0", BS_ERROR_ANSWER_FORM },
  };

  bs_language_set (BS_LANGUAGE_ENGLISH);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      BsQuestion question;

      if (bs_question_parse (cases[i].line, &question, &error) && cases[i].answer != NULL)
        bs_question_read_answer (question, cases[i].answer, &(BsAnswer){ 0 }, &error);
      g_assert_error (error, BS_ERROR, (int) cases[i].code);

      g_autofree char *message = bs_error_text (error);
      g_assert_cmpint (strstr (message, " like “") != NULL, ==, cases[i].answer == NULL);
    }
}

static void
test_drawn_spellings (void)
{
  BsRandom random = bs_random_new (2);

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    for (guint round = 0; round < 12; round++)
      {
        const BsQuestion question = bs_question_draw (
            skill, (BsDrawConstraints){ 4 + 4 * (round / 3), NULL, BS_SLIP_NONE, round % 4 },
            &random);
        g_autofree char *line = bs_question_write (question);
        g_auto (GStrv) spellings = bs_question_spellings (question, bs_question_solve (question));

        g_assert_true (bs_question_equal (parse (line), question));
        g_assert_cmpuint (bs_question_get_skill (bs_skill_example (skill)), ==, skill);
        for (char **each = spellings; *each != NULL; each++)
          read_right (question, *each);
      }
}

static void
test_random_answers (void)
{
  BsRandom random = bs_random_new (3);

  for (BsSkill skill = 0; bs_skill_get_topic (skill) == 0; skill++)
    {
      guint count = 0;

      for (guint round = 0; round < 400; round++)
        {
          const BsQuestion question = bs_conversion_question (
              bs_conversions[skill], bs_random_between (&random, 256, 4095));

          count +=
              bs_question_judge (
                  question, bs_conversion_answer (question, bs_random_between (&random, 256, 4095)))
                  .slip
              != BS_SLIP_NONE;
        }
      g_test_message ("%u of 400 named", count);
      g_assert_cmpuint (count, <, 400 / 20);
    }
}

static void
test_random_patterns (void)
{
  BsRandom random = bs_random_new (4);

  for (BsSkill skill = BS_N_CONVERSIONS; skill < bs_skill_count (); skill++)
    {
      guint count = 0;

      for (guint round = 0; round < 200; round++)
        {
          const BsQuestion question =
              bs_question_draw (skill, (BsDrawConstraints){ 12, NULL, BS_SLIP_NONE }, &random);

          if (bs_question_get_format (question).width == 12)
            count +=
                bs_question_judge (question, bs_pattern_write (bs_pattern_draw (12, &random))).slip
                != BS_SLIP_NONE;
        }
      g_assert_cmpuint (count, <, 200 / 20);
    }
}

/* No slip is hidden behind the others, and whatever one gives can be typed. */
static void
test_every_slip_is_named (void)
{
  BsRandom random = bs_random_new (5);

  for (BsSlip slip = 0; !bs_slip_is_near_miss (slip); slip++)
    {
      gboolean is_named = FALSE;

      for (guint round = 0; !is_named && round < 100 * bs_skill_count (); round++)
        {
          const BsSkill skill = round % bs_skill_count ();
          BsAnswer wrong, read;

          if (!bs_slip_applies (slip, skill))
            continue;

          const BsQuestion question = bs_question_draw (
              skill, (BsDrawConstraints){ 8, NULL, slip, bs_random_below (&random, 4) }, &random);
          for (guint nth = 0; bs_slip_make (slip, question, nth, &wrong); nth++)
            {
              g_assert_true (bs_question_read_answer (question, wrong.text, &read, NULL));
              is_named |= bs_question_judge (question, read).slip == slip;
              g_free (bs_verdict_explanation (question, read, BS_MEDIUM_EAR));
            }
        }
      /* Only a teacher's own floating-point question needs rounding. */
      if (!is_named
          && !g_strv_contains ((const char *[]){ "cut-off", "rounded-away", NULL },
                               bs_slip_id (slip)))
        g_error ("%s is never named", bs_slip_id (slip));
    }
}

static void
test_moodle_spellings (void)
{
  static const char *const cases[][2] = {
    { "from-fixed 0.0011", "3/16" },
    { "from-fixed 110.101", "6 5/8" },
    { "overflow unsigned 11 01", "y" },
    { "overflow unsigned 11 01", "sí" },
    { "from-signed twos 01010110", "+86" },
    { "convert dec hex 26", "1Ah" },
    { "to-float 8 4 2.5", "0101 0000 0010" },
    { "values 6", "2⁶" },
    { "bits-for 20", "5 bits" },
    { "add 1101 0101", "(1)0010" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const BsQuestion question = parse (cases[i][0]);
      g_auto (GStrv) spellings = bs_question_spellings (question, bs_question_solve (question));

      if (!g_strv_contains ((const char *const *) spellings, cases[i][1]))
        g_error ("“%s” is no spelling for “%s”", cases[i][1], cases[i][0]);
    }
}

static void
test_forms (void)
{
  for (BsTopic topic = 0; topic < bs_topic_count (); topic++)
    {
      g_autoptr (GArray) forms = bs_question_forms (topic);

      for (guint i = 0; i < forms->len; i++)
        {
          const BsQuestionForm *form = &g_array_index (forms, BsQuestionForm, i);
          const char *values[BS_MAX_FORM_FIELDS];
          BsQuestion question;
          guint fault;

          for (guint k = 0; k < form->n_fields; k++)
            values[k] = form->fields[k].example;
          g_assert_true (bs_question_form_build (form, values, &question, NULL, NULL));
          g_assert_cmpuint (bs_skill_get_topic (bs_question_get_skill (question)), ==, topic);

          guint last = form->n_fields - 1;
          while (form->fields[last].options != NULL)
            last--;
          values[last] = "\a";
          g_assert_false (bs_question_form_build (form, values, &question, &fault, NULL));
          g_assert_cmpuint (fault, ==, last);
        }
    }
}

static void
test_answer_keeps_its_zeros (void)
{
  const BsQuestion question = parse ("convert dec bin 52");
  BsAnswer answer;

  bs_language_set (BS_LANGUAGE_ENGLISH);
  g_assert_true (bs_question_read_answer (question, "0b 001 011", &answer, NULL));

  g_autofree char *explanation = bs_verdict_explanation (question, answer, BS_MEDIUM_EYE);
  g_assert_true (g_str_has_prefix (explanation, "You wrote 001011 in binary, which is 11 in"));
}

static void
assert_set_is_described (const char *id, const char *expected)
{
  g_autofree char *description = bs_set_description (
      &(BsSetOptions){ .bits = 8, .skills = bs_skills_from_ids ((const char *[]){ id, NULL }) });

  g_assert_cmpstr (description, ==, expected);
}

static void
test_set_descriptions (void)
{
  bs_language_set (BS_LANGUAGE_ENGLISH);
  assert_set_is_described ("shifts", "Shifts · 8 bits");
  assert_set_is_described ("ieee/to-ieee", "Write IEEE 754");
}

static void
test_denary (void)
{
  bs_language_set (BS_LANGUAGE_ENGLISH);
  bs_text_use_denary (TRUE);
  assert_set_is_described ("conversion/dec-hex", "Denary to hexadecimal · 8 bits");
  assert_set_is_described ("bcd", "Binary-coded decimal · 8 bits");
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      const BsQuestion question = bs_skill_example (skill);
      g_auto (BsQuestionText) text = bs_question_text (question);
      g_autoptr (BsWorking) working = bs_question_working (question);
      g_autofree char *sentence = bs_question_sentence (question, BS_MEDIUM_EAR);
      g_autofree char *introduction = bs_skill_introduction (skill, BS_MEDIUM_EYE);
      g_autofree char *steps = bs_working_speak (working);
      g_autofree char *all =
          g_strjoin (" ", bs_skill_name (skill), text.prompt, text.given.tag, text.answer_prompt,
                     text.answer_tag, sentence, introduction, steps, NULL);

      if (g_regex_match_simple ("(?<!coded )\\bdecimal(?! places)|adenary", all, G_REGEX_CASELESS,
                                0))
        g_error ("%s", all);
    }
  bs_language_set (BS_LANGUAGE_SPANISH);
  g_assert_cmpstr (bs_base_name (BS_BASE_DEC), ==, "Decimal");
  bs_text_use_denary (FALSE);
}

static void
test_stacked (void)
{
  static const char *const cases[][2] = {
    { "subtract 1101 0110", "  1101\n− 0110" },
    { "logic xor 1100 1010", "    1100\nXOR 1010" },
    { "logic not 1100", "NOT 1100" },
    { "convert dec bin 52", "52" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (BsQuestionText) text = bs_question_text (parse (cases[i][0]));
      g_assert_cmpstr (text.stacked.digits, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/questions/examples", test_examples);
  g_test_add_func ("/questions/readings", test_readings);
  g_test_add_func ("/questions/top-weight", test_top_weight);
  g_test_add_func ("/questions/spanish-comma", test_spanish_comma);
  g_test_add_func ("/questions/refusals", test_refusals);
  g_test_add_func ("/questions/drawn-spellings", test_drawn_spellings);
  g_test_add_func ("/questions/random-answers", test_random_answers);
  g_test_add_func ("/questions/random-patterns", test_random_patterns);
  g_test_add_func ("/questions/every-slip-is-named", test_every_slip_is_named);
  g_test_add_func ("/questions/moodle-spellings", test_moodle_spellings);
  g_test_add_func ("/questions/forms", test_forms);
  g_test_add_func ("/questions/answer-keeps-its-zeros", test_answer_keeps_its_zeros);
  g_test_add_func ("/questions/set-descriptions", test_set_descriptions);
  g_test_add_func ("/questions/denary", test_denary);
  g_test_add_func ("/questions/stacked", test_stacked);
  g_test_add_func ("/questions/arithmetic-and-slips", test_arithmetic_and_slips);
  return g_test_run ();
}
