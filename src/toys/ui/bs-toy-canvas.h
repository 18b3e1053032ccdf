/* The picture toy's pixels, painted with the mouse or with the arrows and Space, unless the toy
 * locks "canvas". Each pixel has its bits on it if the toy shows "codes", and each run its length
 * if it shows "lengths". */
#pragma once

#include "toys/rules/bs-toy.h"

#include <gtk/gtk.h>

GtkWidget *bs_toy_canvas_new (BsToy *toy);
