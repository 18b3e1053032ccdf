#include "core/bs-error.h"

typedef struct
{
  BsFacts facts;
  char *text;
} BsErrorPrivate;

static void
store_facts (BsErrorPrivate *priv, const BsFacts *facts)
{
  priv->facts = *facts;
  priv->text = g_strdup (facts->text);
  priv->facts.text = priv->text;
}

static void
bs_error_private_init (BsErrorPrivate *priv)
{
  *priv = (BsErrorPrivate){ 0 };
}

static void
bs_error_private_copy (const BsErrorPrivate *source, BsErrorPrivate *copy)
{
  store_facts (copy, &source->facts);
}

static void
bs_error_private_clear (BsErrorPrivate *priv)
{
  g_free (priv->text);
}

G_DEFINE_EXTENDED_ERROR (BsError, bs_error)

const BsFacts *
bs_error_get_facts (const GError *error)
{
  return &bs_error_get_private (error)->facts;
}

void
bs_error_set (GError **error, BsErrorCode code, const BsFacts *facts)
{
  if (error == NULL)
    return;
  g_set_error (error, BS_ERROR, (int) code, "fault %d %s", (int) code,
               facts->member != NULL ? facts->member : "");
  store_facts (bs_error_get_private (*error), facts);
}

void
bs_error_locate (GError **error, BsPlace place, guint number)
{
  if (error == NULL || *error == NULL)
    return;
  BsFacts *facts = &bs_error_get_private (*error)->facts;
  facts->place = place;
  facts->place_number = number;
}
