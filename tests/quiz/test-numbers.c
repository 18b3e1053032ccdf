/* The topics about numbers, through the one-line form alone, against C's own arithmetic. */
#include "platform/bs-language.h"
#include "quiz/ask.h"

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

/* @typed must be explained by the slip @id, unless the slip did no harm. */
static void
assert_slip (const char *id, const char *line, const char *typed)
{
  const BsQuestion question = parse_question (line);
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

  assert_right (TEXT ("to-signed twos 8 %d", s), BYTE (a));
  assert_right (TEXT ("from-signed twos %s", BYTE (a)), TEXT ("%d", s));
  assert_right (TEXT ("from-signed ones %s", BYTE (a)), TEXT ("%d", s + (s < 0)));
  assert_right (TEXT ("to-signed magnitude 8 −%d", size), BYTE (128 + size));
  assert_slip ("one-not-added", to.text, BYTE (~size));
  assert_slip ("sign-and-magnitude", to.text, BYTE (128 + size));
  assert_slip ("minus-dropped", to.text, BYTE (size));
  assert_slip ("read-unsigned", TEXT ("from-signed twos %s", BYTE (a)), TEXT ("%d", a));
  assert_slip ("positive-negated", TEXT ("to-signed twos 8 %d", size), BYTE (-size));
  assert_slip ("complement-misused", TEXT ("to-signed ones 8 %d", -size), BYTE (-size));
  assert_right (add.text, BYTE (a + b));
  assert_right (minus.text, BYTE (a - b));
  assert_right (over.text, overflows);
  assert_right (carry.text, carries);
  assert_slip ("carries-dropped", add.text, BYTE (a ^ b));
  assert_slip ("carry-kept", add.text, bits (a + b, 8 + (a + b > 255)).text);
  assert_slip ("borrows-dropped", minus.text, BYTE (a ^ b));
  assert_slip ("one-not-added", minus.text, BYTE (a - b - 1));
  assert_slip ("operands-swapped", minus.text, BYTE (b - a));
  assert_slip ("added-instead", minus.text, BYTE (a + b));
  assert_slip ("carry-for-overflow", over.text, carries);
  assert_slip ("sign-for-overflow", carry.text, overflows);
  assert_right (left.text, BYTE (a << n));
  assert_right (keep.text, BYTE (s >> n));
  assert_right (TEXT ("shift right %s %u", BYTE (a), n), BYTE (a >> n));
  assert_slip ("wrong-direction", left.text, BYTE (a >> n));
  assert_slip ("rotated", left.text, BYTE (a * 257 << n >> 8));
  assert_slip ("wrong-distance", left.text, BYTE (a << (n + 1)));
  assert_slip ("filled-with-ones", left.text, BYTE (((a + 1) << n) - 1));
  assert_slip ("width-changed", left.text, bits (a << n, 8 + n).text);
  assert_slip ("sign-not-kept", keep.text, BYTE (a >> n));
  assert_right (either.text, BYTE (a ^ b));
  assert_right (TEXT ("logic and %s %s", BYTE (a), BYTE (b)), BYTE (a & b));
  assert_right (TEXT ("logic or %s %s", BYTE (a), BYTE (b)), BYTE (a | b));
  assert_right (TEXT ("logic not %s", BYTE (a)), BYTE (~a));
  assert_slip ("other-operation", either.text, BYTE (a | b));
  assert_slip ("inverted", either.text, BYTE (~a ^ b));
  assert_slip ("carried", either.text, BYTE (a + b));
  assert_slip ("one-added", TEXT ("logic not %s", BYTE (a)), BYTE (-a));
  assert_slip ("reversed", TEXT ("logic not %s", BYTE (a)), g_strreverse (BYTE (a)));
  assert_right (TEXT ("add %s %s %s", BYTE (a), BYTE (b), BYTE (n * a)), BYTE (a + b + n * a));
  assert_right (TEXT ("shift rotate-left %s %u", BYTE (a), n), BYTE (a * 257 << n >> 8));
  assert_right (TEXT ("shift rotate-right %s %u", BYTE (a), n), BYTE (a * 257 >> n));
  assert_right (TEXT ("name-shift 00000000%s %s", BYTE (a | 1), bits ((a | 1) << n, 16).text),
                TEXT ("left %u", n));
  assert_right (TEXT ("largest-bits ones %u", n + 1), bits ((1 << n) - 1, n + 1).text);
  assert_right (TEXT ("smallest-bits twos %u", n + 1), bits (1 << n, n + 1).text);
}

static void
check_groups (guint a, guint b, guint n)
{
  const guint tens = a % 9 + 1, units = b % 10;
  const BsAnswer bcd = bs_answer_printf ("to-bcd %u%u", tens, units),
                 colour = bs_answer_printf ("to-colour %u %u %u", a, b, n);

  assert_right (TEXT ("values %u", n), TEXT ("%d", 1 << n));
  assert_right (TEXT ("bits-for %u", (1 << n) + 1 + a % (1 << n)), TEXT ("%u", n + 1));
  assert_right (TEXT ("smallest twos %u", n + 1), TEXT ("-%d", 1 << n));
  assert_slip ("off-by-one", TEXT ("largest unsigned %u", n + 1), TEXT ("%d", 2 << n));
  assert_slip ("doubled", TEXT ("values %u", n), TEXT ("%u", 2 * n));
  assert_slip ("squared", TEXT ("values %u", n), TEXT ("%u", n * n));
  assert_slip ("halved", TEXT ("bits-for %u", a + 2), TEXT ("%u", a / 2 + 1));
  assert_slip ("sign-bit-forgotten", TEXT ("largest twos %u", n + 1), TEXT ("%d", (2 << n) - 1));
  assert_slip ("minus-dropped", TEXT ("smallest twos %u", n + 1), TEXT ("%d", 1 << n));
  assert_right (bcd.text, BYTE (16 * tens + units));
  assert_right (TEXT ("from-bcd %s", BYTE (16 * tens + units)), TEXT ("%u%u", tens, units));
  assert_slip ("plain-binary", bcd.text, BYTE (10 * tens + units));
  assert_slip ("group-not-padded", bcd.text,
               TEXT ("%s%s", bits (tens, g_bit_storage (tens)).text,
                     bits (units, g_bit_storage (units)).text));
  assert_slip ("groups-reversed", bcd.text, BYTE (16 * units + tens));
  assert_right (colour.text, TEXT ("#%02x%02x%02x", a, b, n));
  assert_right (TEXT ("from-colour %02X%02X%02X", a, b, n), TEXT ("rgb(%u, %u, %u)", a, b, n));
  assert_slip ("group-not-padded", colour.text, TEXT ("#%x%x%x", a, b, n));
  assert_slip ("channels-swapped", colour.text, TEXT ("#%02x%02x%02x", n, b, a));
  assert_slip ("digits-swapped", colour.text, g_strreverse (TEXT ("%02x%02x%02x", n, b, a)));
  assert_slip ("decimal-weights", TEXT ("from-colour 00%u%u00", tens, units),
               TEXT ("0 %u%u 0", tens, units));
  assert_slip ("read-as-decimal", TEXT ("convert hex bin %u%u", tens, units),
               BYTE (10 * tens + units));
  assert_slip ("answered-in-other-base", TEXT ("convert hex dec %X", a), TEXT ("%o", a));
  assert_slip ("digit-by-digit", TEXT ("convert dec bin %u%u", tens, units),
               BYTE (16 * tens + units));
  assert_slip ("padded-on-the-right", TEXT ("convert dec bin %u", a % 64 + 64),
               BYTE (2 * (a % 64 + 64)));
  assert_slip ("reversed", TEXT ("convert dec bin %u 8", a % 32 * 2 + 65),
               g_strreverse (BYTE (a % 32 * 2 + 65)));
  assert_slip ("letter-misread", TEXT ("convert hex dec %uD", tens), TEXT ("%u", 16 * tens + 12));
  assert_slip ("run-miscounted", TEXT ("convert dec bin %d", (8 << n) + 1),
               bits ((16 << n) + 1, n + 5).text);
  assert_slip ("neighbours-swapped", TEXT ("convert dec hex %u", 0xA00 + 16 * tens + units),
               TEXT ("A%u%u", units, tens));
  assert_slip ("one-digit-wrong", TEXT ("convert dec bin %u", 256 + a),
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

  assert_right (fixed.text, REAL (a / 16.0));
  assert_right (TEXT ("to-fixed %s", REAL (a / 16.0)), fixed.text + strlen ("from-fixed "));
  assert_slip ("fraction-as-integer", fixed.text, TEXT ("%u.%u", a / 16, a % 16));
  assert_slip ("point-ignored", fixed.text, TEXT ("%u", a));
  assert_slip ("fraction-misplaced", fixed.text, REAL ((a >> 4) + a % 16 / 32.0));
  assert_slip ("fraction-reversed", fixed.text,
               REAL ((a >> 4) + (double) strtol (g_strreverse (bits (a, 4).text), NULL, 2) / 16));
  assert_right (from.text, REAL (-value));
  assert_right (to.text, TEXT ("%s %s", BYTE (m), bits (n, 4).text));
  assert_right (TEXT ("normalise %s %s", BYTE (m / 2), bits (n, 4).text),
                TEXT ("%s %s", BYTE (m), bits (n - 1, 4).text));
  assert_slip ("not-normalised", to.text, TEXT ("%s %s", BYTE (m / 2), bits (n + 1, 4).text));
  assert_slip ("exponent-sign", from.text, REAL (-value / scale / scale));
  assert_slip ("exponent-unchanged", from.text, REAL (-value / scale));
  assert_slip ("minus-dropped", from.text, REAL (value));
  assert_slip ("exponent-off-by-one", from.text, REAL (-value * 2));
  assert_slip ("sign-and-magnitude", from.text, REAL (value - scale));
  assert_right (single.text, ieee (value).text);
  assert_right (TEXT ("from-ieee %s", ieee (-value).text), REAL (-value));
  assert_right (TEXT ("to-ieee %s", any_decimal.text), ieee (strtof (any_decimal.text, NULL)).text);
  assert_right (TEXT ("to-ieee %u", (guint) any >> n), ieee ((guint) any >> n).text);
  assert_slip ("bias-forgotten", single.text,
               TEXT ("%08lX", strtol (ieee (value).text, NULL, 16) - (127 << 23)));
  assert_slip ("hidden-bit", TEXT ("from-ieee %s", ieee (value).text), REAL (value - scale / 2));
  assert_slip ("exponent-sign", single.text, ieee (value * 4 / scale / scale).text);
  assert_slip ("minus-dropped", TEXT ("to-ieee %s", REAL (-value)), ieee (value).text);
  assert_slip ("exponent-off-by-one", single.text, ieee (2 * value).text);
}

static void
check_inexact (guint thousandths, guint n, guint32 any)
{
  const guint cut = (thousandths << n) / 1000;
  int exponent;
  const int mantissa = (int) (128 * frexp (thousandths / 1000.0, &exponent));
  float single;

  assert_right (TEXT ("to-fixed 0.%03u %u", thousandths, n), TEXT ("0.%s", bits (cut, n).text));
  assert_right (TEXT ("to-float 8 5 0.%03u", thousandths),
                TEXT ("%s %s", BYTE (mantissa), bits (exponent, 5).text));
  if (mantissa > 64)
    assert_right (TEXT ("to-float 8 5 -0.%03u", thousandths),
                  TEXT ("%s %s", BYTE (-mantissa), bits (exponent, 5).text));
  memcpy (&single, &any, sizeof single);

  const BsAnswer line = bs_answer_printf ("from-ieee %08X", any),
                 value = bs_question_solve (parse_question (line.text));
  assert_right (line.text, TEXT ("%.8e", single));
  g_assert_true (isnan (single) ? g_str_equal (value.text, "NaN")
                                : strtof (value.text, NULL) == single);
  if (isfinite (single) && strlen (TEXT ("%.60f", single)) < 70 && (any & G_MAXINT32) != 0)
    g_assert_false (
        bs_question_is_right (parse_question (TEXT ("from-ieee %08X", any ^ 1)), value));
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

  assert_right (network.text, dotted (first).text);
  assert_right (broadcast.text, dotted (first + size - 1).text);
  assert_right (TEXT ("mask /%u", prefix), dotted (-size).text);
  assert_right (TEXT ("hosts %u", prefix), TEXT ("%u", size - 2));
  assert_slip ("two-not-subtracted", TEXT ("hosts %u", prefix), TEXT ("%u", size));
  assert_slip ("prefix-as-host-bits", TEXT ("hosts %u", prefix), TEXT ("%u", (1u << prefix) - 2));
  assert_slip ("mask-inverted", TEXT ("mask %u", prefix), dotted (size - 1).text);
  assert_slip ("prefix-miscounted", TEXT ("mask %u", prefix), dotted (-2 * size).text);
  assert_slip ("last-host", broadcast.text, dotted (first + size - 2).text);
  assert_slip ("next-network", broadcast.text, dotted (first + size).text);
  assert_slip ("other-end", broadcast.text, dotted (first).text);
  assert_slip ("first-host", network.text, dotted (first + 1).text);
  assert_slip ("whole-octet", network.text, dotted (address / octet * octet).text);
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

int
main (int argc, char **argv)
{
  bs_language_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/numbers/arithmetic-and-slips", test_arithmetic_and_slips);
  return g_test_run ();
}
