/* The marks above and to the left of a board. */
#pragma once

#include "gui/board/bs-scene.h"

#define BS_RULER_HEIGHT 24
#define BS_RULER_WIDTH 30

/* @covered is the part of the widget that the board fills. */
void bs_rulers_paint (BsScene *scene, const BsFrame *frame, graphene_rect_t covered);
