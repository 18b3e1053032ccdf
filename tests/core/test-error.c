#include "core/bs-error.h"

static void
test_copy_keeps_facts (void)
{
  GError *original = NULL;
  char *text = g_strdup ("ñ");

  g_assert_false (bs_fail (&original, BS_ERROR_CELL_SYMBOL, .member = "board", .text = text,
                           .row = 1, .column = 2, .found = 3, .expected = 4, .least = 5, .most = 6,
                           .radix = 8, .refusal = BS_REFUSAL_TREE));
  g_free (text);
  bs_error_locate (&original, BS_PLACE_BOARD, 7);

  g_autoptr (GError) copy = g_error_copy (original);
  g_error_free (original);

  const BsFacts *facts = bs_error_get_facts (copy);
  g_assert_error (copy, BS_ERROR, BS_ERROR_CELL_SYMBOL);
  g_assert_cmpint (facts->place, ==, BS_PLACE_BOARD);
  g_assert_cmpuint (facts->place_number, ==, 7);
  g_assert_cmpstr (facts->member, ==, "board");
  g_assert_cmpstr (facts->text, ==, "ñ");
  g_assert_cmpuint (facts->row, ==, 1);
  g_assert_cmpuint (facts->column, ==, 2);
  g_assert_cmpuint (facts->found, ==, 3);
  g_assert_cmpuint (facts->expected, ==, 4);
  g_assert_cmpuint (facts->least, ==, 5);
  g_assert_cmpuint (facts->most, ==, 6);
  g_assert_cmpuint (facts->radix, ==, 8);
  g_assert_cmpint (facts->refusal, ==, BS_REFUSAL_TREE);
}

static void
test_unset_facts_are_empty (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (bs_fail (&error, BS_ERROR_NO_WAY));

  g_autoptr (GError) copy = g_error_copy (error);
  const BsFacts *facts = bs_error_get_facts (copy);
  g_assert_cmpint (facts->place, ==, BS_PLACE_NONE);
  g_assert_null (facts->member);
  g_assert_null (facts->text);
  g_assert_cmpuint (facts->found, ==, 0);
}

static void
test_error_is_optional (void)
{
  GError *none = NULL;

  g_assert_false (bs_fail (NULL, BS_ERROR_ACTION_UNKNOWN, .text = "jump"));
  bs_error_locate (NULL, BS_PLACE_ACTION, 1);
  bs_error_locate (&none, BS_PLACE_ACTION, 1);
  g_assert_no_error (none);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/error/copy-keeps-facts", test_copy_keeps_facts);
  g_test_add_func ("/error/unset-facts-are-empty", test_unset_facts_are_empty);
  g_test_add_func ("/error/is-optional", test_error_is_optional);
  return g_test_run ();
}
