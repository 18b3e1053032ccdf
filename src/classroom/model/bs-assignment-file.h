/* The assignment's file. */
#pragma once

#include "classroom/model/bs-assignment.h"

/* Checks everything, so that each item can be played. */
BsAssignment *bs_assignment_decode (GBytes *bytes, GError **error);
GBytes *bs_assignment_encode (const BsAssignment *self);
BsAssignment *bs_assignment_load (const char *path, GError **error);
/* Loads a copy that the program stored, without checks: they were made when it was first opened,
 * and a level is checked again when it is played. */
BsAssignment *bs_assignment_load_kept (const char *path);
/* Fails rather than write a file that could not be opened again. */
gboolean bs_assignment_save (const BsAssignment *self, const char *path, GError **error);

/* For an assignment inside another file. Its levels are not checked, since that takes a search. */
BsAssignment *bs_assignment_read (JsonNode *node, GError **error);
void bs_assignment_write (const BsAssignment *self, JsonBuilder *builder);
