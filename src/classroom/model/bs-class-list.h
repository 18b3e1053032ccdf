/* The names of a class, from a table that a spreadsheet or a learning platform gave. The teacher
 * says which columns make the name. */
#pragma once

#include "classroom/model/bs-csv-table.h"

#define BS_CLASS_LIST_MAX_NAMES 1000

typedef struct
{
  gboolean has_header;
  guint count;
  guint columns[BS_CSV_MAX_COLUMNS]; /* from 0, in the order of the name */
} BsNameColumns;

/* Whether the list needs no choice of columns: it has one column, lines such as "García, Ana", or a
 * single line of names. */
gboolean bs_class_list_is_plain (const BsCsvTable *table);
/* Every column of a plain list. Otherwise, the columns whose headings suggest a name, for the
 * teacher to confirm. */
BsNameColumns bs_class_list_suggest (const BsCsvTable *table);
/* The index of the header row, which is 0 unless titles stand above it. */
guint bs_class_list_find_header (const BsCsvTable *table);

GStrv bs_class_list_get_names (const BsCsvTable *table, const BsNameColumns *chosen,
                               GError **error);
