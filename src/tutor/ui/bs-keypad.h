/* The keys with which a mouse fills in a blank. */
#pragma once

#include "tutor/ui/bs-copybook-view.h"

/* Fills the GtkGrid @keypad with the keys that @entry needs, which type into @paper. */
void bs_keypad_show (GtkWidget *keypad, BsCopybookView *paper, const BsEntry *entry);
