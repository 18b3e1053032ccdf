/* The characters of a text, joined two at a time into a tree that gives each its code. */

#pragma once

#include "quiz/rules/bs-answer.h"
#include "quiz/rules/bs-operands.h"

#define BS_MOST_NODES (2 * BS_MAX_TEXT_LENGTH)

typedef struct
{
  gunichar character; /* of a leaf */
  guint weight;       /* how many characters of the text are below it */
  guint branches[2];  /* of a join: those of 0 and of 1 */
  guint parent;       /* 0 while it has none, since the first node is a leaf */
} BsHuffmanNode;

/* The leaves come first, in the order of the text, and then the joins as they were made. */
typedef struct
{
  guint length; /* of the text */
  guint n_leaves, n_nodes;
  BsHuffmanNode nodes[BS_MOST_NODES];
} BsHuffman;

/* Only the leaves, for a @text of up to BS_MAX_TEXT_LENGTH characters. */
BsHuffman bs_huffman_count (const char *text);
void bs_huffman_join (BsHuffman *self, guint left, guint right);
/* The nodes that were still unjoined when there were @n_nodes, the lightest first. Returns how
 * many. */
guint bs_huffman_list_roots (const BsHuffman *self, guint n_nodes, guint roots[BS_MOST_NODES]);
/* The whole tree. Ties change its shape, but never its total of bits. */
BsHuffman bs_huffman_build (const char *text);

guint bs_huffman_find_leaf (const BsHuffman *self, gunichar character);
guint bs_huffman_find_root (const BsHuffman *self, guint node);
/* The branches from its root down to @node, such as "110". */
BsAnswer bs_huffman_write_code (const BsHuffman *self, guint node);
guint bs_huffman_get_depth (const BsHuffman *self, guint node);
/* The size of the whole text once it is coded. */
guint bs_huffman_count_bits (const BsHuffman *self);
