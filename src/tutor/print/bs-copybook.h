/* Paints a working with blanks as in a pupil's copybook, for the window and the worksheet alike.
 * Lengths are in ems, which the caller scales. */

#pragma once

#include "print/bs-drawing.h"
#include "tutor/rules/bs-tutor.h"

typedef struct
{
  BsColour text, faint, accent, carry, good, bad;
  BsColour paper;
} BsInks;

/* How far the pupil has got. */
typedef struct
{
  guint given, position;
  gboolean is_asking;     /* the blank at the position is open, and lit */
  gboolean is_wrong;      /* its entry was wrong */
  const char *wrong;      /* that entry, or NULL if a widget shows it */
  gboolean lights_latest; /* the blank before the position is lit, as in an example */
} BsWritten;

typedef struct _BsCopybook BsCopybook;

/* @blanks must outlive it. With @is_for_pen, long boxes leave room for handwriting. */
BsCopybook *bs_copybook_new (const BsBlanks *blanks, const char *font_family, gboolean is_for_pen);
void bs_copybook_free (BsCopybook *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsCopybook, bs_copybook_free)

/* Lays it out in @width, with its tables at @zoom where they fit, and returns its height. Call
 * it before any function below. */
double bs_copybook_arrange (BsCopybook *self, double width, double zoom);
/* The height of the tallest two tables that follow each other. */
double bs_copybook_measure_pair (const BsCopybook *self);
/* The width at which no table shrinks or breaks, at a zoom of 1. */
double bs_copybook_get_natural_width (const BsCopybook *self);

/* Where the box of @blank is, and the zoom of its table. */
cairo_rectangle_t bs_copybook_locate (const BsCopybook *self, const BsBlank *blank, double *zoom);
/* Where the table of @blank starts, with its caption. */
double bs_copybook_find_top (const BsCopybook *self, const BsBlank *blank);
/* Where what is on the paper ends, once @position blanks are filled. */
double bs_copybook_find_bottom (const BsCopybook *self, guint position);
/* The size of the type in a box, at a zoom of 1. */
double bs_ink_get_size (BsSpotInk ink);

void bs_copybook_draw (const BsCopybook *self, cairo_t *cr, const BsInks *inks, BsWritten written);
/* All of it with nothing filled in, and boxes in place of whatever the pupil works out. */
void bs_copybook_draw_frame (const BsCopybook *self, cairo_t *cr, const BsInks *inks);
