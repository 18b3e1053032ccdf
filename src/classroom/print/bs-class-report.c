#include "classroom/print/bs-class-report.h"

#include "classroom/print/bs-class-chart.h"
#include "classroom/text/bs-class-text.h"
#include "print/bs-indices.h"
#include "print/bs-paper.h"
#include "quiz/text/bs-question-text.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#define FONT "Sans 7.5"
#define MARK_FONT "Sans 10"
/* In points. */
#define MARGIN 36
#define GAP 12
#define MAX_SLIPS_SHOWN 4
/* Keeps any paragraph within one page. */
#define MAX_LINES 12

typedef struct
{
  GPtrArray *pages;
  PangoContext *context;
  cairo_t *cr;
  BsPoint sheet;
  BsPoint room; /* within the margins, which is where @cr has its origin */
  double y;
} Report;

/* Starts a page unless @height is left on this one. */
static void
make_room (Report *report, double height)
{
  if (report->cr != NULL && report->y + height <= report->room.y)
    return;
  cairo_surface_t *page = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, report->sheet.x, report->sheet.y });

  g_ptr_array_add (report->pages, page);
  g_clear_pointer (&report->cr, cairo_destroy);
  report->cr = cairo_create (page);
  report->y = 0;
  cairo_translate (report->cr, MARGIN, MARGIN);
}

static void
add_paragraph (Report *report, const char *text, double scale, PangoWeight weight)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (report->context);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int height;

  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  pango_attr_list_insert (attributes, pango_attr_weight_new (weight));
  bs_indices_style (attributes, text, scale, (PangoColor){ 0xA800, 0x4C00, 0 });
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_width (layout, pango_units_from_double (report->room.x));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_height (layout, -MAX_LINES);
  pango_layout_get_pixel_size (layout, NULL, &height);
  /* A heading stays with what follows it. */
  make_room (report, height + (weight == PANGO_WEIGHT_BOLD ? 4 * GAP : 0));
  cairo_move_to (report->cr, 0, report->y);
  pango_cairo_show_layout (report->cr, layout);
  report->y += height + 1;
}

/* A table that is too wide or too long goes on in further blocks, each with its headings and names.
 */
static void
add_table (Report *report, BsClassTable *table)
{
  g_autoptr (BsClassChart) chart = bs_class_chart_new (table, report->context, report->room.x);
  const BsPoint origin = bs_class_chart_get_origin (chart), cell = chart->cell;
  const guint n_beside = (guint) MAX ((report->room.x - origin.x) / cell.x, 1),
              n_pupils = table->rows->len - 1;

  for (guint column = 0; column < table->n_columns; column += n_beside)
    for (guint row = 0, n_rows; row < n_pupils; row += n_rows)
      {
        /* Prefer a new page to a class cut in two. */
        make_room (report, MIN (origin.y + (n_pupils - row) * cell.y, report->room.y * 0.8));
        n_rows =
            (guint) CLAMP ((report->room.y - report->y - origin.y) / cell.y, 1, n_pupils - row);
        cairo_save (report->cr);
        cairo_translate (report->cr, 0, report->y);
        bs_class_chart_paint (chart, report->cr, (BsColour){ 0 },
                              (cairo_rectangle_t){ column * cell.x, row * cell.y,
                                                   origin.x + n_beside * cell.x,
                                                   origin.y + n_rows * cell.y },
                              NULL);
        cairo_restore (report->cr);
        report->y += origin.y + n_rows * cell.y + GAP;
      }
}

static void
add_slips (Report *report, const BsClassTable *table)
{
  g_autoptr (GArray) slips = bs_class_table_find_slips (table, (BsTableCell){ 0 });

  if (slips->len > 0)
    add_paragraph (report, _ ("Commonest slips"), 1.3, PANGO_WEIGHT_BOLD);
  for (guint i = 0; i < MIN (slips->len, MAX_SLIPS_SHOWN); i++)
    {
      const BsClassSlip *slip = &g_array_index (slips, BsClassSlip, i);
      g_autofree char *count = bs_class_slip_count_text (slip);
      g_autofree char *heading = g_strjoin (" · ", bs_slip_name (slip->slip), count, NULL);
      g_autofree char *example =
          bs_slip_case_text (&g_array_index (slip->cases, BsSlipCase, 0), BS_MEDIUM_EYE);
      g_autofree char *pupils = bs_class_slip_pupils_text (table, slip);

      report->y += GAP / 3.0;
      add_paragraph (report, heading, 1, PANGO_WEIGHT_BOLD);
      add_paragraph (report, example, 1, PANGO_WEIGHT_NORMAL);
      add_paragraph (report, pupils, 1, PANGO_WEIGHT_NORMAL);
    }
}

static Report
start_report (const char *font, double width, double height)
{
  return (Report){ g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy),
                   bs_paper_create_context (font),
                   NULL,
                   { width, height },
                   { width - 2 * MARGIN, height - 2 * MARGIN } };
}

static GPtrArray *
end_report (const Report *report)
{
  cairo_destroy (report->cr);
  g_object_unref (report->context);
  return report->pages;
}

GPtrArray *
bs_class_report_draw (BsClassTable *table, const char *name, const char *attendance, double width,
                      double height)
{
  Report report = start_report (FONT, width, height);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%Y-%m-%d");
  g_autofree char *count = bs_pupil_count_text (table->class->pupils->len);
  g_autofree char *subtitle = g_strjoin (" · ", bs_class_table_title (table), count, date, NULL);

  add_paragraph (&report, name, 1.8, PANGO_WEIGHT_BOLD);
  add_paragraph (&report, subtitle, 1.15, PANGO_WEIGHT_NORMAL);
  add_table (&report, table);
  if (attendance != NULL)
    {
      add_paragraph (&report, attendance, 1, PANGO_WEIGHT_NORMAL);
      report.y += GAP;
    }
  add_slips (&report, table);

  g_autofree char *help = bs_class_help_text (table, (BsTableCell){ 0 }, MAX_SLIPS_SHOWN);
  if (help != NULL)
    add_paragraph (&report, help, 1, PANGO_WEIGHT_NORMAL);
  return end_report (&report);
}

GPtrArray *
bs_mark_report_draw (GStrv sections, double width, double height)
{
  Report report = start_report (MARK_FONT, width, height);

  for (guint i = 0; sections[i] != NULL; i++)
    {
      g_auto (GStrv) lines = g_strsplit (sections[i], "\n", -1);

      add_paragraph (&report, lines[0], i == 0 ? 1.4 : 1, PANGO_WEIGHT_BOLD);
      for (guint j = 1; lines[j] != NULL; j++)
        add_paragraph (&report, lines[j], 1, PANGO_WEIGHT_NORMAL);
      report.y += GAP;
    }
  return end_report (&report);
}
