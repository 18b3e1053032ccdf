/* What the maker saves: the assignment itself, and its questions as a web page, a paper exam or a
 * Moodle quiz. */
#pragma once

#include <gtk/gtk.h>

void bs_maker_save (GtkWindow *window);
/* These need a draft that has a set. */
void bs_maker_save_web_page (GtkWindow *window);
void bs_maker_save_exam (GtkWindow *window);
void bs_maker_save_quiz (GtkWindow *window);
