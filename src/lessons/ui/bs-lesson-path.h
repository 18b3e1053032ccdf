/* The five stages across the top of a lesson. Each is a button, with which to skip or go back. */
#pragma once

#include "lessons/model/bs-lesson.h"

#include <gtk/gtk.h>

/* The buttons activate this action, with a BsStage as a "u". An ancestor must provide it. */
#define BS_ACTION_GO_TO_STAGE "lesson.go-to-stage"

GtkWidget *bs_lesson_path_new (BsLesson *lesson);
