#include "classroom/model/bs-class-list.h"

#include "base/bs-error.h"
#include "classroom/model/bs-assignment.h"
#include "classroom/model/bs-names.h"

#define MAX_TITLE_ROWS 6

static guint
count_cells (const BsCsvTable *table, guint row)
{
  return bs_csv_table_get_row (table, row)->cells->len;
}

/* Whether the commas are part of names. People type a space after a comma, and programs do not. */
static gboolean
has_typed_commas (const BsCsvTable *table)
{
  if (table->separator != ',' || (table->n_columns > 2 && table->rows->len > 1))
    return FALSE;
  for (guint row = 0; row < table->rows->len; row++)
    for (guint column = 1; column < MIN (count_cells (table, row), table->n_columns); column++)
      {
        const BsCsvCell cell =
            g_array_index (bs_csv_table_get_row (table, row)->cells, BsCsvCell, column);

        if (*cell.text != '\0' && table->source[cell.start] != ' ')
          return FALSE;
      }
  return TRUE;
}

static gboolean
is_column_used (const BsCsvTable *table, guint column)
{
  for (guint row = 0; row < table->rows->len; row++)
    if (*bs_csv_table_get_text (table, row, column) != '\0')
      return TRUE;
  return FALSE;
}

gboolean
bs_class_list_is_plain (const BsCsvTable *table)
{
  guint n_used = 0;

  for (guint column = 0; column < table->n_columns; column++)
    n_used += is_column_used (table, column) ? 1 : 0;
  return n_used <= 1 || has_typed_commas (table);
}

/* "Preferred name" and "1º Apellido" head names; "User name" and "Nombre del grupo" do not. */
static gboolean
is_name_heading (const char *cell)
{
  static const char *const nouns[] = { "name",       "names",       "surname",      "surnames",
                                       "forename",   "firstname",   "lastname",     "fullname",
                                       "student",    "students",    "pupil",        "pupils",
                                       "learner",    "nombre",      "nombres",      "apellido",
                                       "apellidos",  "apellido1",   "apellido2",    "alumno",
                                       "alumna",     "alumnos",     "alumnas",      "alumnado",
                                       "estudiante", "estudiantes", "participants", "participantes",
                                       "nom",        "cognom",      "cognoms",      NULL };
  static const char *const spoilers[] = { "user",  "usuario", "group",  "grupo",  "id",
                                          "email", "correo",  "number", "numero", NULL };
  g_auto (GStrv) words = bs_name_split (cell);
  gboolean has_noun = FALSE;

  for (char **word = words; *word != NULL; word++)
    {
      if (g_strv_contains (spoilers, *word))
        return FALSE;
      has_noun = has_noun || g_strv_contains (nouns, *word);
    }
  return has_noun;
}

static gboolean
has_name_heading (const BsCsvTable *table, guint row)
{
  for (guint column = 0; row < table->rows->len && column < count_cells (table, row); column++)
    if (is_name_heading (bs_csv_table_get_text (table, row, column)))
      return TRUE;
  return FALSE;
}

/* A row is the header only if the next one looks like none, because a title may be "Students of 3B"
 * and every pupil may be "Student 7". */
static gboolean
find_headings (const BsCsvTable *table, guint *header)
{
  for (guint row = 0; row < MIN (table->rows->len, MAX_TITLE_ROWS); row++)
    if (has_name_heading (table, row) && !has_name_heading (table, row + 1))
      {
        *header = row;
        return row == 0 || row + 1 < table->rows->len;
      }
  return FALSE;
}

guint
bs_class_list_find_header (const BsCsvTable *table)
{
  guint header;

  return find_headings (table, &header) ? header : 0;
}

BsNameColumns
bs_class_list_suggest (const BsCsvTable *table)
{
  const gboolean is_plain = bs_class_list_is_plain (table);
  guint header = 0;
  BsNameColumns chosen = { find_headings (table, &header) };

  for (guint column = 0; column < table->n_columns; column++)
    if (is_plain
        || (chosen.has_header && is_name_heading (bs_csv_table_get_text (table, header, column))))
      chosen.columns[chosen.count++] = column;
  return chosen;
}

/* Skips a list's "12." or bullet. A line of dashes becomes empty. */
static const char *
skip_numbering (const char *cell)
{
  static GRegex *numbering;
  g_autoptr (GMatchInfo) match = NULL;
  int end = 0;

  if (g_once_init_enter (&numbering))
    g_once_init_leave (
        &numbering,
        g_regex_new ("^(\\d+([.):º°-]+ ?| )(?=\\pL)|[-–—•·*=_]+ ?(?=\\pL|$))", 0, 0, NULL));
  if (g_regex_match (numbering, cell, 0, &match))
    g_match_info_fetch_pos (match, 0, NULL, &end);
  return cell + end;
}

/* A page of participants pasted from Moodle has "AGAna García". */
static const char *
skip_initials (const char *name)
{
  return g_regex_match_simple ("^(\\p{Lu})(\\p{Lu})\\1\\p{Ll}.* \\2", name, 0, 0)
             ? g_utf8_offset_to_pointer (name, 2)
             : name;
}

/* Google Classroom's rows under the header, and a spreadsheet's totals. */
static gboolean
is_summary (const char *name)
{
  static const char *const summaries[] = { "date",
                                           "due date",
                                           "points",
                                           "class average",
                                           "fecha",
                                           "fecha de entrega",
                                           "puntos",
                                           "puntuacion",
                                           "total",
                                           "average",
                                           "media",
                                           "promedio",
                                           "media de la clase",
                                           "promedio de la clase",
                                           NULL };
  g_autofree char *folded = bs_name_fold (name);

  return g_strv_contains (summaries, folded);
}

static char *
join_name (const BsCsvTable *table, const BsNameColumns *chosen, guint row, const char *joint)
{
  g_autoptr (GString) name = g_string_new (NULL);

  for (guint i = 0; i < chosen->count; i++)
    {
      const char *cell = skip_numbering (bs_csv_table_get_text (table, row, chosen->columns[i]));

      if (*cell != '\0')
        g_string_append_printf (name, "%s%s", name->len > 0 ? joint : "", cell);
    }
  /* Backticks fence a list that was copied from a chat. */
  return is_summary (name->str) || g_str_has_prefix (name->str, "```")
             ? NULL
             : bs_label_clean (skip_initials (name->str));
}

static gboolean
is_same_row (const BsCsvTable *table, guint one, guint other)
{
  for (guint column = 0; column < table->n_columns; column++)
    if (!g_str_equal (bs_csv_table_get_text (table, one, column),
                      bs_csv_table_get_text (table, other, column)))
      return FALSE;
  return TRUE;
}

/* "Class 4B", "Grupo 2º A", or what skip_numbering() leaves of "4º ESO B". Neither "Class, Ana" nor
 * "Ana García 4B" is a title. */
static gboolean
is_title (const char *name)
{
  return name != NULL
         && g_regex_match_simple (
             "^((class|clase|group|grupo|year|curso|list|lista|listado) [^,]*\\d"
             "|(ESO|Bachillerato)( \\w)?$)",
             name, G_REGEX_CASELESS, 0);
}

/* A name for each row, or NULL for one that is no pupil's: a title, a header, an empty cell, or a
 * platform's row of dates or points. */
static GPtrArray *
name_rows (const BsCsvTable *table, const BsNameColumns *chosen)
{
  const guint header = bs_class_list_find_header (table);
  const char *joint = has_typed_commas (table) ? ", " : " ";
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  /* A list of several pages repeats its header. */
  for (guint row = 0; row < table->rows->len; row++)
    g_ptr_array_add (names,
                     chosen->has_header && (row <= header || is_same_row (table, row, header))
                         ? NULL
                         : join_name (table, chosen, row, joint));
  /* If the last row is like the first, the list is one of teams, such as "Group 1". */
  if (names->len > 1 && is_title (names->pdata[0]) && !is_title (names->pdata[names->len - 1]))
    g_clear_pointer (&names->pdata[0], g_free);
  return names;
}

/* A whole class on one line, as in the recipients of a message. */
static GPtrArray *
name_cells (const BsCsvTable *table)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint column = 0; column < table->n_columns; column++)
    g_ptr_array_add (names, join_name (table, &(BsNameColumns){ FALSE, 1, { column } }, 0, ""));
  return names;
}

GStrv
bs_class_list_get_names (const BsCsvTable *table, const BsNameColumns *chosen, GError **error)
{
  const gboolean is_one_line = table->rows->len == 1 && table->n_columns > 2 && !chosen->has_header
                               && has_typed_commas (table);
  g_autoptr (GPtrArray) found = is_one_line ? name_cells (table) : name_rows (table, chosen);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  guint count = 0;

  for (guint i = 0; i < found->len; i++)
    if (found->pdata[i] != NULL)
      {
        g_strv_builder_add (builder, found->pdata[i]);
        count++;
      }
  if (count > 0 && count <= BS_CLASS_LIST_MAX_NAMES)
    return g_strv_builder_end (builder);
  (void) bs_fail (error, count == 0 ? BS_ERROR_CLASS_LIST_EMPTY : BS_ERROR_CLASS_LIST_LONG,
                  .most = BS_CLASS_LIST_MAX_NAMES);
  return NULL;
}
