/* A slip in one line, with its working waiting behind Why?, one method at a time. */
#pragma once

#include "quiz/rules/bs-question.h"

#include <gtk/gtk.h>

/* @upshot is a few words that go before the slip, or NULL. */
GtkWidget *bs_slip_line_new (const BsMiss *miss, const char *upshot);
