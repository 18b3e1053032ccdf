/* The rules of both games with pictures, the conversions, and the keys. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  BS_TOPIC_CORRIDOR,
  BS_TOPIC_ARCHERS,
  BS_TOPIC_NUMBERS,
  BS_TOPIC_KEYS,
} BsTopic;

GtkWindow *bs_help_new (GtkWindow *parent, BsTopic topic);
