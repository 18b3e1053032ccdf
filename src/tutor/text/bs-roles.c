#include "tutor/text/bs-roles.h"

#include "quiz/text/bs-wording.h"

#include <glib/gi18n.h>

/* The roles that the shared blanks use. A topic lists any others in its wording. */
static const BsRoleInfo shared_roles[] = {
  { "answer", NC_ ("role", "Writing the answer") },
  { "borrow", NC_ ("role", "Borrows") },
  { "carry", NC_ ("role", "Carries") },
  { "count", NC_ ("role", "Counting bits and places") },
  { "digit", NC_ ("role", "The digit of a column") },
  { "direction", NC_ ("role", "Left or right") },
  { "double", NC_ ("role", "Doubling") },
  { "exponent", NC_ ("role", "The exponent") },
  { "factor", NC_ ("role", "The factor between two units") },
  { "fit", NC_ ("role", "Which place values fit") },
  { "group", NC_ ("role", "Groups of bits") },
  { "invert", NC_ ("role", "Inverting bits") },
  { "left-over", NC_ ("role", "What is left over") },
  { "letter", NC_ ("role", "The letters A to F") },
  { "mantissa", NC_ ("role", "The mantissa") },
  { "move", NC_ ("role", "Moving bits") },
  { "operation", NC_ ("role", "Whether to multiply or divide") },
  { "place-value", NC_ ("role", "Place values") },
  { "product", NC_ ("role", "Multiplying") },
  { "quotient", NC_ ("role", "Dividing") },
  { "remainder", NC_ ("role", "Remainders") },
  { "sign", NC_ ("role", "The sign") },
  { "total", NC_ ("role", "Adding up") },
  { NULL },
};

static const char *
find_name (const BsRoleInfo *roles, const char *id)
{
  for (; roles != NULL && roles->id != NULL; roles++)
    if (g_str_equal (roles->id, id))
      return roles->name;
  return NULL;
}

const char *
bs_role_name (const char *role)
{
  const char *name = find_name (shared_roles, role);

  for (BsTopic topic = 0; name == NULL && topic < bs_topic_count (); topic++)
    name = find_name (bs_topic_get_wording (bs_topic_get_info (topic))->roles, role);
  return name != NULL ? g_dpgettext2 (NULL, "role", name) : role;
}
