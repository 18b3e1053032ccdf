/* A row of buttons that stand in a strip of corridor. It draws the floor, and a figure on each. */
#pragma once

#include "games/corridor/ui/bs-room-look.h"
#include "ui/widgets/bs-art.h"

#define BS_TYPE_HALL (bs_hall_get_type ())
G_DECLARE_FINAL_TYPE (BsHall, bs_hall, BS, HALL, GtkBox)

/* @sign, which may be NULL, hangs on the back wall. */
BsHall *bs_hall_new (BsRoomLook look, const char *sign);
/* Adds @button, with @art above @caption. If it @is_passed, a lit route leads on to the next. */
void bs_hall_add (BsHall *self, GtkWidget *button, BsArt art, GtkWidget *caption,
                  gboolean is_passed);
