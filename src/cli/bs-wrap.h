/* Word wrapping, which terminals do not do. */
#pragma once

#include <glib.h>

/* Turns spaces of the UTF-8 @text into newlines so that its lines fit @width where they can. */
void bs_wrap (char *text, guint width);
