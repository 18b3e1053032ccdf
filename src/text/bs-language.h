/* The choice of language, which works whatever locales the system has and may change at any time.
 */
#pragma once

#include <glib.h>

typedef enum
{
  BS_LANGUAGE_SYSTEM,
  BS_LANGUAGE_SPANISH,
  BS_LANGUAGE_ENGLISH,
} BsLanguage;

/* Sets the locale, finds the catalogues and follows the system. Call it first in main(), before
 * any thread starts; a GTK program must also call gtk_disable_setlocale(). */
void bs_language_init (void);
void bs_language_set (BsLanguage language);
/* Reads "es" or "en" in either case. */
gboolean bs_language_from_code (const char *code, BsLanguage *language);
