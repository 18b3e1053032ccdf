#include "ui/dialogs/bs-print.h"

#include "bs-config.h"
#include "print/bs-paper.h"
#include "ui/dialogs/bs-dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  BsPagesFunc draw;
  gpointer data;
  GDestroyNotify free_data;
  GPtrArray *pages;
} Job;

static void
free_job (gpointer data, GClosure *closure)
{
  Job *job = data;

  g_clear_pointer (&job->pages, g_ptr_array_unref);
  job->free_data (job->data);
  g_free (job);
}

static void
on_begin (GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
  g_clear_pointer (&job->pages, g_ptr_array_unref);
  job->pages = job->draw (job->data, gtk_print_context_get_width (context),
                          gtk_print_context_get_height (context));
  gtk_print_operation_set_n_pages (operation, (int) job->pages->len);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Job *job)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);

  cairo_set_source_surface (cr, job->pages->pdata[page], 0, 0);
  cairo_paint (cr);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWindow *parent)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  bs_show_error (parent, _ ("Nothing was printed"), error != NULL ? error->message : "");
}

/* The bundle's GTK cannot reach printers, so it hands a PDF to the system's viewer, which can. */
static void
print_through_viewer (GtkPrintOperation *operation, GtkWindow *parent, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = g_dir_make_tmp ("binary-snake-XXXXXX", &error);

  if (folder == NULL)
    {
      bs_show_error (parent, _ ("Nothing was printed"), error->message);
      return;
    }

  g_autofree char *file_name = g_strdelimit (g_strconcat (name, ".pdf", NULL), "/", '-');
  g_autofree char *path = g_build_filename (folder, file_name, NULL);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  g_object_set (operation, "export-filename", path, "allow-async", FALSE, NULL);
  if (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, parent, NULL)
      == GTK_PRINT_OPERATION_RESULT_APPLY)
    gtk_show_uri (parent, uri, GDK_CURRENT_TIME);
}

void
bs_print_pages (GtkWindow *parent, const char *name, BsPagesFunc draw, gpointer data,
                GDestroyNotify free_data)
{
  g_autoptr (GtkPageSetup) page = gtk_page_setup_new ();
  GtkPaperSize *paper = gtk_paper_size_new (bs_paper_for_locale ().name);
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  Job *job = g_new (Job, 1);

  *job = (Job){ draw, data, free_data };
  gtk_page_setup_set_paper_size (page, paper);
  gtk_paper_size_free (paper);

  /* Without a name, every Print to File would overwrite the last one. */
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "default-page-setup", page, "print-settings",
                    settings, "job-name", name, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
                    "embed-page-setup", TRUE, "allow-async", TRUE, NULL);

  g_signal_connect_data (operation, "begin-print", G_CALLBACK (on_begin), job, free_job, 0);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), job);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), parent, 0);
  if (BS_IS_BUNDLE)
    print_through_viewer (operation, parent, name);
  else
    gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
