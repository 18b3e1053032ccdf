/* A pupil's missions and practice sets as a spreadsheet to hand in. */
#pragma once

#include "model/bs-progress.h"

/* UTF-8 with a byte order mark. Cells are parted by commas, or by semicolons where the locale has
 * a decimal comma, as spreadsheets there expect. */
GBytes *bs_results_csv (BsProgress *progress, const char *pupil);
