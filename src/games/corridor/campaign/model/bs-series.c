#include "games/corridor/campaign/model/bs-series.h"

#include "base/bs-json-text.h"
#include "bs-levels-resource.h"
#include "games/corridor/rules/bs-corridor-setup.h"

#define FOLDER "/com/example/BinarySnake/"

static GBytes *
find_file (const char *folder, guint number)
{
  GResource *resource = bs_levels_get_resource ();
  g_auto (GStrv) names = g_resource_enumerate_children (resource, folder, 0, NULL);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    if (g_ascii_strtoull (names[i], NULL, 10) == number)
      {
        g_autofree char *path = g_strconcat (folder, names[i], NULL);
        return g_resource_lookup_data (resource, path, 0, NULL);
      }
  g_return_val_if_reached (NULL);
}

BsPosition *
bs_series_read (const BsSeries *self, guint number)
{
  g_autofree char *folder = g_strconcat (FOLDER, self->folder, "/", NULL);
  g_autoptr (GBytes) bytes = find_file (folder, number);
  g_autoptr (JsonNode) root = bs_json_parse (bytes, G_MAXUINT, NULL);
  JsonObject *top = json_node_get_object (root);
  BsRandom random = bs_random_new (g_random_int ());

  return bs_corridor_read_unsolved (json_object_get_object_member (top, "setup"),
                                    json_object_get_int_member (top, "version"), &random, NULL);
}

/* The parts that distinguish a designed level from an edited copy. */
typedef struct _BsDesign
{
  BsCorridorBoard *board;
  BsCorridorTerms terms;
} Design;

/* A page asks several times, and a list once for each match, so each level is read only once. */
static const Design *
get_design (const BsSeries *self, guint number)
{
  Design **kept = &self->designs[number - 1];

  if (g_once_init_enter (kept))
    {
      g_autoptr (BsPosition) start = bs_series_read (self, number);
      BsCorridor *corridor = BS_CORRIDOR (start);
      const Design design = { bs_corridor_board_ref (
                                  (BsCorridorBoard *) bs_corridor_get_board (corridor)),
                              *bs_corridor_get_terms (corridor) };

      g_once_init_leave (kept, g_memdup2 (&design, sizeof design));
    }
  return *kept;
}

static gboolean
has_design (BsCorridor *corridor, const Design *design)
{
  const BsCorridorTerms *terms = bs_corridor_get_terms (corridor);

  return terms->base == design->terms.base
         && terms->move_limit == design->terms.move_limit
         /* Some heists had more locks in earlier releases. */
         && terms->n_locks >= design->terms.n_locks
         && bs_corridor_board_equal (bs_corridor_get_board (corridor), design->board);
}

/* As decimal digits, so that the code shows the number. */
BsCode
bs_series_code (const BsSeries *self, guint number)
{
  return bs_code_pack (self->layout, (guint32[]){ number / 10, number % 10 });
}

guint
bs_code_get_level (const BsCode *code)
{
  return bs_code_get_field (code, 0) * 10 + bs_code_get_field (code, 1);
}

gboolean
bs_code_check_level (const BsCode *code, GError **error)
{
  return bs_code_get_field (code, 1) < 10 && bs_code_get_level (code) >= 1
         && bs_code_get_level (code) <= code->layout->activity->n_levels;
}

guint
bs_series_find (const BsSeries *self, BsMatch *match)
{
  BsPosition *position = bs_match_get_position (match);
  BsCode code;

  return BS_IS_CORRIDOR (position) && bs_code_read (bs_match_get_notes (match)->code, &code, NULL)
                 && code.layout == self->layout
                 && has_design (BS_CORRIDOR (position),
                                get_design (self, bs_code_get_level (&code)))
             ? bs_code_get_level (&code)
             : 0;
}
