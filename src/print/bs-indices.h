/* Sets subscripts and exponents so that they cannot be taken for more digits. */
#pragma once

#include <pango/pango.h>

/* Adds to @attributes what draws the exponents of @text legibly, and its subscripts lowered and in
 * @colour. @scale is that of the text around them. FALSE if there are none. */
gboolean bs_indices_style (PangoAttrList *attributes, const char *text, double scale,
                           PangoColor colour);
