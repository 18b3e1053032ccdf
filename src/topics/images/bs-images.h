/* Pictures: "depth-for 200", "image-size 800 600 24 kB" or "image-size 10 8 3 colours B",
 * "to-picture white 0110 1001" and "from-picture white #..# .##.". */

#pragma once

#include "quiz/rules/bs-chain.h"
#include "quiz/rules/bs-question.h"
#include "topics/images/bs-bitmap.h"

/* These are its verbs and its skills. */
typedef enum
{
  BS_IMAGES_TO_PICTURE,
  BS_IMAGES_FROM_PICTURE,
  BS_IMAGES_DEPTH_FOR,
  BS_IMAGES_SIZE,
} BsImagesTask;

typedef struct
{
  guint width, height, depth;
  guint colours; /* if the question gives them in place of the depth; else 0 */
  BsUnit unit;
} BsImage;

gboolean bs_question_has_bitmap (BsQuestion question);
BsBitmap bs_question_as_bitmap (BsQuestion question);
/* For "depth-for" and "image-size". */
BsImage bs_question_as_image (BsQuestion question);
/* The "bits-for" question that has the depth as its answer, so that its working can be reused. */
BsQuestion bs_image_ask_bits_for (BsImage self);
