#include "games/corridor/daily/ui/bs-heist-preview.h"

#include "games/corridor/model/bs-corridor-activities.h"
#include "games/corridor/ui/bs-corridor-briefing.h"
#include "games/corridor/ui/bs-room-thumbnail.h"
#include "ui/widgets/bs-controls.h"

static void
generate (GTask *task, gpointer unused, gpointer code, GCancellable *cancellable)
{
  /* Making one room at a time leaves a core free to draw the page. */
  static GMutex turn;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&turn);

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, bs_corridor_activity.new_match (code), g_object_unref);
}

static void
on_generated (GObject *unused, GAsyncResult *result, gpointer holder)
{
  g_autoptr (BsMatch) match = g_task_propagate_pointer (G_TASK (result), NULL);

  /* It was cancelled, and the holder has gone. */
  if (match == NULL)
    return;

  const BsCorridorBoard *board =
      bs_corridor_get_board (BS_CORRIDOR (bs_match_get_position (match)));

  gtk_widget_set_vexpand (bs_add (holder, bs_room_thumbnail_new ((BsCorridorBoard *) board,
                                                                 bs_corridor_choose_look (match))),
                          TRUE);
}

static void
cancel (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

GtkWidget *
bs_heist_preview_new (BsHeistOptions options)
{
  const BsCode code = bs_generated_heist_code (options);
  GtkWidget *holder = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "vexpand", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GCancellable *cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_generated, holder);

  g_object_set_data_full (G_OBJECT (holder), "cancellable", cancellable, cancel);
  g_task_set_task_data (task, g_memdup2 (&code, sizeof code), g_free);
  g_task_run_in_thread (task, generate);
  return holder;
}
