#include "games/corridor/daily/ui/bs-daily-page.h"

#include "games/corridor/daily/rules/bs-heist-generator.h"
#include "games/corridor/daily/text/bs-daily-text.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "games/corridor/ui/bs-corridor-briefing.h"
#include "games/corridor/ui/bs-room-thumbnail.h"
#include "play/text/bs-game-text.h"
#include "text/bs-number-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

#define STAR_SIZE 22
#define WEEK 7
#define MOST_WEEKS 6

struct _BsDailyPage
{
  BsPage parent;
  BsDailyRecord *record;
  BsDay today;
  BsDay chosen;
  BsDay first_shown; /* in the top left cell, whichever month that is in */
  GtkWidget *levels;
  GtkWidget *month, *earlier, *later;
  GtkGrid *grid;
  GtkWidget *cells[MOST_WEEKS * WEEK];
};

static void
generate_preview (GTask *task, gpointer unused, gpointer code, GCancellable *cancellable)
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

/* A picture of a generated heist, as a decorative widget. The picture is blank until a thread has
 * generated the room. */
static GtkWidget *
make_heist_preview (BsHeistOptions options)
{
  const BsCode code = bs_generated_heist_code (options);
  GtkWidget *holder = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "vexpand", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GCancellable *cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_generated, holder);

  g_object_set_data_full (G_OBJECT (holder), "cancellable", cancellable, cancel);
  g_task_set_task_data (task, g_memdup2 (&code, sizeof code), g_free);
  g_task_run_in_thread (task, generate_preview);
  return holder;
}

G_DEFINE_FINAL_TYPE (BsDailyPage, bs_daily_page, BS_TYPE_PAGE)

static GtkWidget *
make_level (BsDailyPage *self, BsHeistLevel level)
{
  const BsHeistOptions options = bs_daily_options (self->chosen, level);
  const guint stars = bs_daily_record_get_stars (self->record, self->chosen, level);
  g_autofree char *title = bs_generated_heist_title (&options);
  g_autofree char *score = bs_stars_text (stars, BS_MAX_STARS);
  g_autofree char *name = g_strjoin (". ", title, bs_base_name (options.base), score, NULL);
  GtkWidget *button = bs_code_button_new ("", bs_generated_heist_code (options));
  GtkWidget *content = bs_row_new (8);
  GtkWidget *words = bs_add (content, bs_column_new (0));

  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  bs_add (words, bs_label_new (bs_heist_level_name (level), "heading-2"));
  bs_add (words, bs_label_new (bs_base_name (options.base), "small dim"));
  g_object_set (bs_add (words, bs_stars_new (stars, STAR_SIZE)), "halign", GTK_ALIGN_START,
                "margin-top", 6, "margin-end", 16, NULL);
  gtk_widget_set_hexpand (bs_add (content, make_heist_preview (options)), TRUE);
  g_object_set (button, "child", content, "valign", GTK_ALIGN_FILL, "vexpand", TRUE, NULL);
  bs_set_accessible_name (button, name);
  return bs_styled (button, "card level");
}

/* Returns the easiest level that is unsolved, or else the hardest. */
static GtkWidget *
show_levels (BsDailyPage *self)
{
  g_autofree char *date = bs_daily_date_text (self->chosen);
  GtkWidget *next = NULL;

  bs_box_clear (self->levels);
  bs_add (self->levels, bs_label_new (date, "heading-2"));
  for (BsHeistLevel level = 0; level < BS_N_HEIST_LEVELS; level++)
    {
      GtkWidget *button = bs_add (self->levels, make_level (self, level));

      if (next == NULL
          && (level == BS_HEIST_HARD
              || bs_daily_record_get_stars (self->record, self->chosen, level) == 0))
        next = button;
    }

  g_autofree char *action = g_strdup_printf ("win.copy-daily(%d)", self->chosen);
  GtkWidget *copy = bs_add (self->levels, bs_button_new (_ ("_Copy Result"), action));

  /* The action must go too, or it would make the button sensitive again. */
  if (bs_daily_record_count_levels (self->record, self->chosen) == 0)
    g_object_set (copy, "action-name", NULL, "sensitive", FALSE, NULL);
  return next;
}

/* A future day is closed, unless it was solved before the clock was set back. */
static gboolean
is_open (BsDailyPage *self, BsDay day)
{
  return (day >= 0 && day <= self->today) || bs_daily_record_count_levels (self->record, day) > 0;
}

static BsDay
find_last_open (BsDailyPage *self)
{
  BsDay day = BS_N_DAYS - 1;

  while (!is_open (self, day))
    day--;
  return day;
}

static BsDay
first_of_month (BsDay day)
{
  const GDate date = bs_day_get_date (day);

  return day - g_date_get_day (&date) + 1;
}

static void
show_cell (BsDailyPage *self, GtkWidget *cell, BsDay day)
{
  const guint solved = bs_daily_record_count_levels (self->record, day);
  g_autofree char *number = g_strdup_printf ("%d", day - first_of_month (day) + 1);
  g_autofree char *date = bs_daily_date_text (day);
  /* Translators: %1$s is a date, such as “25 December”. */
  g_autofree char *name = g_strdup_printf (_ ("%1$s: %2$u of 3 levels solved"), date, solved);
  g_autoptr (GString) dots = g_string_new (NULL);
  GtkWidget *content = gtk_button_get_child (GTK_BUTTON (cell));

  for (guint i = 0; i < solved; i++)
    g_string_append (dots, "•");
  bs_label_set_text (gtk_widget_get_first_child (content), number);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (content)), dots->str);
  bs_set_class (cell, "solved", solved > 0);
  bs_set_class (cell, "today", day == self->today);
  bs_set_class (cell, "chosen", day == self->chosen);
  bs_set_accessible_name (cell, name);
  /* One stop for Tab; the arrows move within. */
  g_object_set (cell, "sensitive", is_open (self, day), "focusable",
                day == self->chosen || gtk_widget_has_focus (cell), NULL);
}

static GtkWidget *
choose (BsDailyPage *self, BsDay day)
{
  const BsDay first = first_of_month (day);
  const GDate date = bs_day_get_date (first);
  const BsDay end =
      first + g_date_get_days_in_month (g_date_get_month (&date), g_date_get_year (&date));
  g_autofree char *month = bs_daily_month_text (day);

  self->chosen = day;
  self->first_shown = first - ((int) g_date_get_weekday (&date) - G_DATE_MONDAY);
  bs_label_set_text (self->month, month);
  gtk_widget_set_sensitive (self->earlier, first > 0);
  gtk_widget_set_sensitive (self->later, end <= find_last_open (self));
  for (int i = 0; i < MOST_WEEKS * WEEK; i++)
    {
      const BsDay shown = self->first_shown + i;

      gtk_widget_set_visible (self->cells[i], shown >= first && shown < end);
      if (shown >= first && shown < end)
        show_cell (self, self->cells[i], shown);
    }
  return show_levels (self);
}

static void
go_to (BsDailyPage *self, BsDay day)
{
  choose (self, day);
  gtk_widget_grab_focus (self->cells[day - self->first_shown]);
  for (int i = 0; i < MOST_WEEKS * WEEK; i++)
    gtk_widget_set_focusable (self->cells[i], self->first_shown + i == day);
}

static void
on_cell_clicked (BsDailyPage *self, GtkWidget *cell)
{
  int index = 0;

  while (self->cells[index] != cell)
    index++;
  if (self->first_shown + index != self->chosen)
    go_to (self, self->first_shown + index);
  else
    gtk_widget_grab_focus (choose (self, self->chosen));
}

/* Moves by @days, and on to the nearest open day. */
static void
move_by (BsDailyPage *self, int days)
{
  BsDay day = self->chosen + days;

  while (day >= 0 && day < BS_N_DAYS && !is_open (self, day))
    day += days > 0 ? 1 : -1;
  go_to (self, CLAMP (day, 0, find_last_open (self)));
}

static void
show_earlier (BsDailyPage *self)
{
  move_by (self, first_of_month (self->chosen) - 1 - self->chosen);
}

static void
show_later (BsDailyPage *self)
{
  move_by (self, first_of_month (first_of_month (self->chosen) + 31) - self->chosen);
}

static gboolean
bs_daily_page_handle_key (BsPage *page, guint key, GdkModifierType held)
{
  BsDailyPage *self = BS_DAILY_PAGE (page);

  if ((held & (GDK_ALT_MASK | GDK_CONTROL_MASK)) != 0
      || !gtk_widget_has_focus (self->cells[self->chosen - self->first_shown]))
    return FALSE;
  switch (key)
    {
    case GDK_KEY_Left:
      move_by (self, -1);
      return TRUE;
    case GDK_KEY_Right:
      move_by (self, 1);
      return TRUE;
    case GDK_KEY_Up:
      move_by (self, -WEEK);
      return TRUE;
    case GDK_KEY_Down:
      move_by (self, WEEK);
      return TRUE;
    case GDK_KEY_Page_Up:
      show_earlier (self);
      return TRUE;
    case GDK_KEY_Page_Down:
      show_later (self);
      return TRUE;
    default:
      return FALSE;
    }
}

static void
fill_calendar (BsDailyPage *self)
{
  /* Translators: the days of the week from Monday, as headings of a calendar, parted by spaces. */
  g_auto (GStrv) weekdays = g_strsplit (_ ("Mo Tu We Th Fr Sa Su"), " ", WEEK);

  for (int i = 0; weekdays[i] != NULL; i++)
    gtk_grid_attach (self->grid, bs_centred (bs_label_new (weekdays[i], "small dim")), i, 0, 1, 1);
  for (int i = 0; i < MOST_WEEKS * WEEK; i++)
    {
      GtkWidget *content = bs_column_new (0);

      bs_add (content, bs_centred (bs_label_new ("", NULL)));
      bs_add (content, bs_centred (bs_label_new ("", "dots")));
      gtk_widget_set_valign (content, GTK_ALIGN_CENTER);
      self->cells[i] = bs_styled (
          g_object_new (GTK_TYPE_BUTTON, "child", content, "vexpand", TRUE, NULL), "flat day");
      g_signal_connect_swapped (self->cells[i], "clicked", G_CALLBACK (on_cell_clicked), self);
      gtk_grid_attach (self->grid, self->cells[i], i % WEEK, 1 + i / WEEK, 1, 1);
    }
}

BsPage *
bs_daily_page_new (const BsDailyRecord *record, BsDay today)
{
  BsDailyPage *self = g_object_new (BS_TYPE_DAILY_PAGE, NULL);
  g_autofree char *streak = bs_streak_text (bs_daily_record_get_streak (record, today));

  self->record = g_memdup2 (record, sizeof *record);
  self->today = today;
  bs_page_set_night (BS_PAGE (self));
  bs_page_set_titles (BS_PAGE (self), _ ("Today’s heist"), streak);
  fill_calendar (self);
  bs_page_set_default_focus (BS_PAGE (self), choose (self, today), NULL);
  return BS_PAGE (self);
}

static void
bs_daily_page_finalize (GObject *object)
{
  g_free (BS_DAILY_PAGE (object)->record);
  G_OBJECT_CLASS (bs_daily_page_parent_class)->finalize (object);
}

static void
bs_daily_page_class_init (BsDailyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  bs_widget_class_set_template (widget_class, "bs-daily-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsDailyPage, levels);
  gtk_widget_class_bind_template_child (widget_class, BsDailyPage, earlier);
  gtk_widget_class_bind_template_child (widget_class, BsDailyPage, month);
  gtk_widget_class_bind_template_child (widget_class, BsDailyPage, later);
  gtk_widget_class_bind_template_child (widget_class, BsDailyPage, grid);
  gtk_widget_class_bind_template_callback (widget_class, show_earlier);
  gtk_widget_class_bind_template_callback (widget_class, show_later);
  G_OBJECT_CLASS (klass)->finalize = bs_daily_page_finalize;
  BS_PAGE_CLASS (klass)->handle_key = bs_daily_page_handle_key;
}

static void
bs_daily_page_init (BsDailyPage *self)
{
  bs_widget_init_template (self);
}
