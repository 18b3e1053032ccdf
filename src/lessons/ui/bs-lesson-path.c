#include "lessons/ui/bs-lesson-path.h"

#include "lessons/text/bs-lesson-text.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

static void
lead_to (GtkWidget *button, BsStage stage)
{
  g_object_set (button, "action-target", g_variant_new_uint32 (stage), "action-name",
                BS_ACTION_GO_TO_STAGE, NULL);
}

static void
add_line (GtkWidget *row, gboolean is_drawn, gboolean is_walked)
{
  g_object_set (bs_add (row, bs_styled (bs_row_new (0), is_walked ? "line walked" : "line")),
                "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "opacity", is_drawn ? 1.0 : 0.0, NULL);
}

static GtkWidget *
make_stop (BsStage stage, BsStage first, guint now)
{
  GtkWidget *column = bs_column_new (3);
  GtkWidget *row = bs_add (column, bs_row_new (0));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "child", column, NULL);
  GtkWidget *dot = gtk_image_new_from_icon_name (stage < now ? "object-select-symbolic" : NULL);
  g_autofree char *name = g_strdup_printf (
      stage == now ? _ ("This stage: %s") : _ ("Go to the stage: %s"), bs_stage_name (stage));

  add_line (row, stage > first, stage <= now);
  bs_set_accessible_name (bs_add (row, bs_styled (dot, "dot")), bs_stage_name (stage));
  add_line (row, stage + 1 < BS_N_STAGES, stage < now);
  bs_add (column, bs_centred (bs_label_new (bs_stage_name (stage), "small")));
  bs_set_accessible_name (button, name);
  return bs_styled (button, stage < now ? "stop passed" : stage == now ? "stop here" : "stop");
}

GtkWidget *
bs_lesson_path_new (BsLesson *lesson)
{
  const BsStage first = bs_lesson_plan (bs_lesson_get_skill (lesson))->goals->len > 0
                            ? BS_STAGE_PLAY
                            : BS_STAGE_WATCH;
  const guint now = bs_lesson_is_over (lesson) ? BS_N_STAGES : bs_lesson_get_stage (lesson);
  GtkWidget *path = bs_styled (bs_row_new (8), "lesson-path");
  GtkWidget *stops = bs_add (path, bs_row_new (0));

  g_object_set (stops, "homogeneous", TRUE, "hexpand", TRUE, NULL);
  for (BsStage stage = first; stage < BS_N_STAGES; stage++)
    lead_to (bs_add (stops, make_stop (stage, first, now)), stage);

  /* In the last stage Skip is transparent and not hidden, so that the stops do not move. */
  GtkWidget *skip = bs_add (path, bs_styled (bs_button_new (_ ("S_kip"), NULL), "flat"));
  const gboolean can_skip = now < BS_STAGE_ALONE;

  g_object_set (skip, "valign", GTK_ALIGN_CENTER, "sensitive", can_skip, "opacity",
                can_skip ? 1.0 : 0.0, NULL);
  if (can_skip)
    lead_to (skip, now + 1);
  return path;
}
