/* The one thread that writes the program's own files, in the order asked for, so that the window
 * never waits for a disk. Everything here is called from the main thread. */
#pragma once

#include <glib-object.h>

/* A job is a copy of the data to write. Only one thread uses it at a time. */
typedef struct
{
  gpointer (*prepare) (gpointer owner);
  /* The only one that runs on the writer's thread. */
  void (*write) (gpointer job, GError **error);
  /* Frees @job. The saver's error is that of this write. */
  void (*finish) (gpointer owner, gpointer job);
} BsSaverFuncs;

/* Saves one object. It is embedded in its @owner, a GObject, which each write holds a reference to.
 */
typedef struct
{
  const BsSaverFuncs *funcs;
  gpointer owner;
  gboolean is_writing;
  gboolean is_outdated; /* changed since the job was prepared */
  GError *error;        /* why the last write failed */
} BsSaver;

/* All the requests made during one write lead to a single further one. */
void bs_saver_request (BsSaver *self);
/* Requests again if the last write failed. */
void bs_saver_retry (BsSaver *self);
/* Whether the disk has everything. */
gboolean bs_saver_is_done (const BsSaver *self);
void bs_saver_clear (BsSaver *self);

/* Waits until every write, and any that it leads to, has finished or failed. */
void bs_writer_flush (void);
