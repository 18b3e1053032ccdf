/* The parts that toys are built from. Each follows a reading of its toy, and a control sets it with
 * the command of the same name. Whatever changes is told to a screen reader. */
#pragma once

#include "toys/rules/bs-toy.h"
#include "ui/widgets/bs-choices.h"

typedef enum
{
  BS_READING_NUMBER, /* or a sum: it gets true minus and times signs, and the decimal sign in use */
  BS_READING_DIGITS, /* the same, but spoken one by one */
  BS_READING_FLAG,   /* yes or no */
  BS_READING_TEXT,   /* as it is */
} BsReadingStyle;

char *bs_toy_show_reading (BsToy *toy, const char *name, BsReadingStyle style);

/* Calls @update now, and whenever @toy changes while @widget lives. Returns @widget. */
GtkWidget *bs_toy_watch (BsToy *toy, GtkWidget *widget,
                         void (*update) (GtkWidget *widget, BsToy *toy));
/* Hides @widget unless the toy shows @part, and returns it. */
GtkWidget *bs_toy_optional (BsToy *toy, const char *part, GtkWidget *widget);

/* Sets what a screen reader says for @widget, and takes ownership of @text, which may be NULL. */
void bs_toy_take_speech (GtkWidget *widget, char *text);
/* Joins that text for everything visible in @widget, or only what changed since the last call. */
char *bs_toy_gather_speech (GtkWidget *widget, gboolean only_news);

/* Says that @widget, or the first control in it, gives the commands that start with @start, which
 * must outlive it. */
void bs_toy_mark_control (GtkWidget *widget, const char *start);
/* The control in @widget that gives @command. Failing that, or if it is NULL, the first. */
GtkWidget *bs_toy_find_control (GtkWidget *widget, const char *command);

/* A centred row, for buttons or tiles. */
GtkWidget *bs_toy_add_shelf (GtkWidget *column);
/* @spoken is NULL if the @label can be read out. @commands must outlive the button. */
GtkWidget *bs_toy_button_new (BsToy *toy, const char *label, const char *spoken,
                              const char *commands);
/* In these four, @name and @title must outlive the widget. The values of @choices are quoted. */
GtkWidget *bs_toy_choices_new (BsToy *toy, const char *name, const char *title,
                               const BsChoice *choices);
GtkWidget *bs_toy_slider_new (BsToy *toy, const char *name, const char *title, int least, int most);
/* The reading alone. Only a screen reader gets the @title; without one it is silent. */
GtkWidget *bs_toy_label_new (BsToy *toy, const char *name, const char *title, BsReadingStyle style);
GtkWidget *bs_toy_tile_new (BsToy *toy, const char *name, const char *title, BsReadingStyle style);
/* Adds that tile to @shelf, if the toy shows a part of the same @name. */
void bs_toy_add_tile (BsToy *toy, GtkWidget *shelf, const char *name, const char *title,
                      BsReadingStyle style);

/* The colours of toys' drawings, which suit the theme. */
typedef struct
{
  GdkRGBA ink;
  GdkRGBA lit;
  GdkRGBA negative;
  GdkRGBA carry;
} BsToyPalette;

BsToyPalette bs_toy_get_palette (GtkWidget *widget);
void bs_toy_set_colour (cairo_t *cr, GdkRGBA colour, double opacity);
/* Centred on @x, @y, and @size pixels high. */
void bs_toy_draw_text (GtkWidget *widget, cairo_t *cr, const char *text, double x, double y,
                       double size, gboolean is_bold);
/* A drawing area of the CSS class @style, which gives its size. @draw is handed the toy. */
GtkWidget *bs_toy_drawing_new (BsToy *toy, const char *style, GtkDrawingAreaDrawFunc draw);
