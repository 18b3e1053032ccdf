/* Compression: "to-rle AAABCC", "from-rle 3A1B2C", "huffman-bits BANANAS" and "huffman-saving 7
 * BANANAS". The question's text is always the one that is not compressed. */

#pragma once

#include "quiz/rules/bs-question.h"
#include "topics/compression/bs-huffman.h"
#include "topics/compression/bs-runs.h"

/* The verbs, which are also the skills. */
typedef enum
{
  BS_TO_RLE,
  BS_FROM_RLE,
  BS_HUFFMAN_BITS,
  BS_HUFFMAN_SAVING,
} BsCompressionTask;

/* The operands. */
enum
{
  BS_IS_LENGTH_LAST = 0, /* in the code that "from-rle" gives */
  BS_PLAIN_BITS = 0,     /* for each character, without compression */
};
