/* The readers of outside text, as the fuzzer and the replay of its corpus call them. */
#pragma once

#include <glib.h>

/* A reader takes either a file or a typed line. It aborts if the input breaks one of its promises.
 */
typedef struct
{
  const char *name;
  void (*try_file) (GBytes *bytes);
  void (*try_line) (const char *line);
} FuzzReader;

/* Ends with an empty row. */
extern const FuzzReader fuzz_readers[];

/* Gives the input to @reader, or to all if that is NULL. */
void fuzz_input (const FuzzReader *reader, const void *data, gsize size);
