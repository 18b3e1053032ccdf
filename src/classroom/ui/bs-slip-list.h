/* The commonest slips behind the chosen cell of a class's table, and the real answers of one. */
#pragma once

#include "classroom/model/bs-class-slips.h"
#include "classroom/ui/bs-class-session.h"

#include <gtk/gtk.h>

#define BS_TYPE_SLIP_LIST (bs_slip_list_get_type ())
G_DECLARE_FINAL_TYPE (BsSlipList, bs_slip_list, BS, SLIP_LIST, GtkBox)

/* @session must have a table, and outlive the list. */
void bs_slip_list_show (BsSlipList *self, BsClassSession *session);
/* For the chosen slip or, where there is none, for the cell. */
const BsRevision *bs_slip_list_get_revision (BsSlipList *self);
GtkWidget *bs_slip_list_get_default_button (BsSlipList *self);
