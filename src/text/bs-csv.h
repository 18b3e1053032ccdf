/* CSV files whose text cells a spreadsheet will not misread. They are UTF-8 with a byte order mark.
 * The separator is a comma, or a semicolon where the locale has a decimal comma. */
#pragma once

#include <glib.h>

typedef struct _BsCsv BsCsv;

BsCsv *bs_csv_new (const char *const *headings, guint count);
/* @text may be any bytes, or NULL. */
void bs_csv_add_text (BsCsv *self, const char *text);
void bs_csv_add_number (BsCsv *self, guint number);
/* With the locale's decimal sign. */
void bs_csv_add_hundredths (BsCsv *self, guint hundredths);
/* An empty cell, without quotes. */
void bs_csv_add_blank (BsCsv *self);
/* In local time. @time is in seconds since 1970. */
void bs_csv_add_time (BsCsv *self, guint time);
void bs_csv_end_row (BsCsv *self);
GBytes *bs_csv_free_to_bytes (BsCsv *self);
