/* Assignments and their items in a few words. */
#pragma once

#include "model/classroom/bs-assignment.h"

const char *bs_assignment_title (const BsAssignment *assignment);
/* Its own title, or else what it is: "Binary to decimal · 10 questions". */
char *bs_item_title (const BsItem *item);
