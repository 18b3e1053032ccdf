/* One file that a pupil handed in, as the teacher's side reads it. Any thread may call. */
#pragma once

#include "classroom/model/bs-hand-in.h"

/* It has @contents, or an @error, or both if only a part could be read. */
typedef struct
{
  char *path; /* within the folder or ZIP; any bytes */
  gint64 size;
  GBytes *bytes; /* only while it is being read or kept */
  BsHandIn *contents;
  GError *error;
  gboolean is_edited; /* it calls a wrong answer right */
} BsClassFile;

BsClassFile *bs_class_file_new (const char *path);
/* An array that owns them. */
GPtrArray *bs_class_file_array_new (void);
void bs_class_files_sort (GPtrArray *files);

/* Parses its bytes, and marks every answer again from the text that was typed. */
void bs_class_file_decode (BsClassFile *self);

/* The name of the folder or ZIP at @path, cleaned for display. */
char *bs_class_folder_name (const char *path);
/* A pupil's name for a file that holds none, taken from its path within @folder. */
char *bs_class_file_guess_name (const BsClassFile *self, const char *folder);
