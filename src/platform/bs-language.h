/* The language of messages. It can change at any time, whatever locales the system has. */
#pragma once

#include <glib.h>

/* Further languages of po/LINGUAS follow these, up to bs_language_count(). */
typedef enum
{
  BS_LANGUAGE_SYSTEM,
  BS_LANGUAGE_SPANISH,
  BS_LANGUAGE_ENGLISH,
} BsLanguage;

/* Sets the locale, finds the catalogues and follows the system. Call it first in main(), before
 * any thread starts; a GTK program must also call gtk_disable_setlocale(). */
void bs_language_init (void);
/* Changes the main thread's language. */
void bs_language_set (BsLanguage language);
/* Never BS_LANGUAGE_SYSTEM. */
BsLanguage bs_language_get (void);
/* Another thread must call this before it words anything, or it gets English. */
void bs_language_use_in_thread (void);

/* Not counting the system's. */
guint bs_language_count (void);
/* Such as "es". Neither this nor the next accepts BS_LANGUAGE_SYSTEM. */
const char *bs_language_get_code (BsLanguage language);
/* "Español", whatever the current language. */
const char *bs_language_get_name (BsLanguage language);
/* Reads a code in either case. */
gboolean bs_language_from_code (const char *code, BsLanguage *language);
/* "es|en" */
char *bs_language_join_codes (const char *separator);

/* "." or ",", to show in fractions. Spanish takes the locale's, or a comma in a locale of another
 * language. English always takes a point, since it reads 6,625 as thousands. */
const char *bs_decimal_sign (void);

/* Makes English call base ten "denary", as British syllabuses do. */
void bs_text_use_denary (gboolean use);

/* Shows multiples of 1024 bytes as KB and MB, as many schools write them. */
void bs_text_use_kb (gboolean use);
gboolean bs_text_uses_kb (void);
