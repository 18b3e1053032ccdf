/* A toy on the screen, scaled to the room that it has. */
#pragma once

#include "toys/rules/bs-toy.h"

#include <gtk/gtk.h>

/* What a toy's interface implements. The words are untranslated. */
typedef struct
{
  const BsToyRules *rules;
  const char *emblem; /* up to three characters */
  const char *name;
  const char *blurb;
  /* Adds the parts of bs-toy-parts.h and bs-toy-bits.h to @column. */
  void (*build) (BsToy *toy, GtkWidget *column);
} BsToyLook;

#define BS_DECLARE_TOY_LOOK(name) extern const BsToyLook bs_##name##_toy_look;
BS_FOR_EACH_TOY (BS_DECLARE_TOY_LOOK)

/* They end with NULL. */
const BsToyLook *const *bs_toy_looks (void);
const BsToyLook *bs_toy_get_look (BsToy *toy);

/* Builds the parts that @toy shows now; a later "show" command does not change them. */
GtkWidget *bs_toy_view_new (BsToy *toy, double largest_scale);
