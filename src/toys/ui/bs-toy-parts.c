#include "toys/ui/bs-toy-parts.h"

#include "platform/bs-language.h"
#include "sound/ui/bs-sound.h"
#include "text/bs-number-text.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

#define SPEECH "toy-speech"
#define IS_NEWS "toy-speech-is-news"
#define COMMAND "toy-command"
#define BINDING "toy-binding"

/* Ties a widget to one reading or command of a toy. */
typedef struct
{
  BsToy *toy;
  const char *name;
  const char *title;
  BsReadingStyle style;
  GSimpleAction *action; /* of choices */
} Binding;

static Binding *
attach_binding (GtkWidget *widget, Binding binding)
{
  Binding *copy = g_memdup2 (&binding, sizeof binding);

  g_object_set_data_full (G_OBJECT (widget), BINDING, copy, g_free);
  g_object_set_data_full (G_OBJECT (widget), "toy", g_object_ref (binding.toy), g_object_unref);
  return copy;
}

static const Binding *
get_binding (gpointer widget)
{
  return g_object_get_data (widget, BINDING);
}

/* Turns 2^4 into 2⁴. */
static gboolean
raise_exponent (const GMatchInfo *match, GString *text, gpointer unused)
{
  g_autofree char *radix = g_match_info_fetch (match, 1);
  g_autofree char *exponent = g_match_info_fetch (match, 2);
  g_autofree char *power = bs_power_text (g_ascii_strtoull (radix, NULL, 10),
                                          (int) g_ascii_strtoll (exponent, NULL, 10));

  g_string_append (text, power);
  return FALSE;
}

static char *
raise_exponents (const char *text)
{
  if (strchr (text, '^') == NULL)
    return g_strdup (text);

  g_autoptr (GRegex) power = g_regex_new ("([0-9]+)\\^(-?[0-9]+)", 0, 0, NULL);
  return g_regex_replace_eval (power, text, -1, 0, 0, raise_exponent, NULL, NULL);
}

char *
bs_toy_show_reading (BsToy *toy, const char *name, BsReadingStyle style)
{
  g_autofree char *reading = bs_toy_read (toy, name);

  if (style == BS_READING_TEXT || reading == NULL)
    return g_steal_pointer (&reading);
  if (style == BS_READING_FLAG)
    return g_strdup (g_str_equal (reading, "yes") ? C_ ("toy", "yes") : C_ ("toy", "no"));

  /* C writes 1e-05 for 1×10⁻⁵. */
  g_autoptr (GString) ascii = g_string_new (reading);
  g_string_replace (ascii, "e+", "*10^", 0);
  g_string_replace (ascii, "e-", "*10^-", 0);

  const char *const signs[][2] = { { "+/-", "±" }, { "-", "−" },     { "*", "×" },
                                   { "inf", "∞" }, { "nan", "NaN" }, { ".", bs_decimal_sign () } };
  g_autofree char *raised = raise_exponents (ascii->str);
  GString *text = g_string_new (raised);

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    g_string_replace (text, signs[i][0], signs[i][1], 0);
  return g_string_free (text, FALSE);
}

GtkWidget *
bs_toy_watch (BsToy *toy, GtkWidget *widget, void (*update) (GtkWidget *widget, BsToy *toy))
{
  g_signal_connect_object (toy, "changed", G_CALLBACK (update), widget, G_CONNECT_SWAPPED);
  update (widget, toy);
  return widget;
}

GtkWidget *
bs_toy_optional (BsToy *toy, const char *part, GtkWidget *widget)
{
  gtk_widget_set_visible (widget, bs_toy_shows (toy, part));
  return widget;
}

void
bs_toy_take_speech (GtkWidget *widget, char *text)
{
  if (g_strcmp0 (text, g_object_get_data (G_OBJECT (widget), SPEECH)) != 0)
    g_object_set_data (G_OBJECT (widget), IS_NEWS, widget);
  g_object_set_data_full (G_OBJECT (widget), SPEECH, text, g_free);
}

static void
gather (GtkWidget *widget, gboolean only_news, GString *speech)
{
  const char *text = g_object_get_data (G_OBJECT (widget), SPEECH);
  const gboolean is_news = g_object_steal_data (G_OBJECT (widget), IS_NEWS) != NULL;

  if (text != NULL && (is_news || !only_news))
    g_string_append_printf (speech, "%s. ", text);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child))
      gather (child, only_news, speech);
}

char *
bs_toy_gather_speech (GtkWidget *widget, gboolean only_news)
{
  GString *speech = g_string_new (NULL);

  gather (widget, only_news, speech);
  return g_strchomp (g_string_free (speech, FALSE));
}

void
bs_toy_mark_control (GtkWidget *widget, const char *start)
{
  g_object_set_data (G_OBJECT (widget), COMMAND, (gpointer) start);
}

/* With a NULL @command, finds the first widget that can take the focus. */
static GtkWidget *
search (GtkWidget *widget, const char *command)
{
  const char *verb = g_object_get_data (G_OBJECT (widget), COMMAND);
  GtkWidget *found = NULL;

  if (command != NULL && verb != NULL && g_str_has_prefix (command, verb)
      && (command[strlen (verb)] == '\0' || command[strlen (verb)] == ' '))
    return search (widget, NULL);
  /* Of a row of choices, Tab stops only at the chosen one. */
  if (GTK_IS_TOGGLE_BUTTON (widget) && !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (widget)))
    return NULL;
  if (command == NULL && gtk_widget_get_focusable (widget))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child))
      found = search (child, command);
  return found;
}

GtkWidget *
bs_toy_find_control (GtkWidget *widget, const char *command)
{
  GtkWidget *found = search (widget, command);

  return found != NULL ? found : search (widget, NULL);
}

GtkWidget *
bs_toy_add_shelf (GtkWidget *column)
{
  GtkWidget *shelf = bs_add (column, bs_row_new (8));

  gtk_widget_set_halign (shelf, GTK_ALIGN_CENTER);
  return shelf;
}

static void
press (GtkWidget *button)
{
  bs_sound_play (BS_SOUND_TICK);
  bs_toy_run (get_binding (button)->toy, get_binding (button)->name);
}

GtkWidget *
bs_toy_button_new (BsToy *toy, const char *label, const char *spoken, const char *commands)
{
  GtkWidget *button = bs_styled (bs_button_new (label, NULL), "toy-button");

  if (spoken != NULL)
    bs_set_accessible_name (button, spoken);
  attach_binding (button, (Binding){ toy, commands });
  bs_toy_mark_control (button, commands);
  g_signal_connect (button, "clicked", G_CALLBACK (press), NULL);
  return button;
}

static void
set_reading (const Binding *binding, const char *value)
{
  g_autofree char *now = bs_toy_read (binding->toy, binding->name);
  g_autofree char *command = g_strjoin (" ", binding->name, value, NULL);

  if (!g_str_equal (now, value))
    bs_toy_run (binding->toy, command);
}

static void
choose (GSimpleAction *action, GVariant *value, gpointer binding)
{
  bs_sound_play (BS_SOUND_TICK);
  set_reading (binding, g_variant_get_string (value, NULL));
}

static void
update_choices (GtkWidget *row, BsToy *toy)
{
  g_simple_action_set_state (get_binding (row)->action, g_variant_new_take_string (bs_toy_read (
                                                            toy, get_binding (row)->name)));
}

static GtkWidget *
make_titled_row (const char *title)
{
  GtkWidget *row = bs_styled (bs_row_new (8), "toy-choices");

  bs_add (row, bs_label_new (title, "small dim"));
  gtk_widget_set_halign (row, GTK_ALIGN_CENTER);
  return row;
}

GtkWidget *
bs_toy_choices_new (BsToy *toy, const char *name, const char *title, const BsChoice *choices)
{
  GtkWidget *row = make_titled_row (title);
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful ("choose", G_VARIANT_TYPE_STRING, g_variant_new_string (""));

  g_signal_connect (action, "change-state", G_CALLBACK (choose),
                    attach_binding (row, (Binding){ toy, name, .action = action }));
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  gtk_widget_insert_action_group (row, "toy", G_ACTION_GROUP (group));
  bs_toy_mark_control (bs_add (row, bs_choices_new (title, "toy.choose", choices)), name);
  return bs_toy_watch (toy, row, update_choices);
}

static void
slide (GtkRange *scale)
{
  set_reading (get_binding (scale), bs_integer_write ((gint64) gtk_range_get_value (scale)).text);
}

static void
update_slider (GtkWidget *scale, BsToy *toy)
{
  g_autofree char *value = bs_toy_read (toy, get_binding (scale)->name);

  gtk_range_set_value (GTK_RANGE (scale), g_ascii_strtod (value, NULL));
}

GtkWidget *
bs_toy_slider_new (BsToy *toy, const char *name, const char *title, int least, int most)
{
  GtkWidget *row = make_titled_row (title);
  GtkWidget *scale =
      bs_add (row, gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, least, most, 1));

  gtk_range_set_round_digits (GTK_RANGE (scale), 0);
  bs_set_accessible_name (scale, title);
  attach_binding (scale, (Binding){ toy, name });
  bs_toy_mark_control (scale, name);
  bs_toy_watch (toy, scale, update_slider);
  g_signal_connect (scale, "value-changed", G_CALLBACK (slide), NULL);
  bs_add (row, bs_toy_label_new (toy, name, NULL, BS_READING_NUMBER));
  return row;
}

static char *
spell_out (const char *text)
{
  GString *spelt = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    g_string_append_c (g_string_append_unichar (spelt, g_utf8_get_char (text)), ' ');
  return g_strchomp (g_string_free (spelt, FALSE));
}

static void
update_label (GtkWidget *label, BsToy *toy)
{
  const Binding *binding = get_binding (label);
  g_autofree char *text = bs_toy_show_reading (toy, binding->name, binding->style);
  g_autofree char *spoken =
      binding->style == BS_READING_DIGITS ? spell_out (text) : g_strdup (text);

  bs_label_set_text (label, text);
  if (binding->title != NULL)
    bs_toy_take_speech (label, *g_strstrip (spoken) != '\0'
                                   ? g_strdup_printf ("%s: %s", binding->title, spoken)
                                   : NULL);
}

GtkWidget *
bs_toy_label_new (BsToy *toy, const char *name, const char *title, BsReadingStyle style)
{
  GtkWidget *label = bs_centred (bs_label_new (NULL, "toy-reading"));

  attach_binding (label, (Binding){ toy, name, title, style });
  return bs_toy_watch (toy, label, update_label);
}

GtkWidget *
bs_toy_tile_new (BsToy *toy, const char *name, const char *title, BsReadingStyle style)
{
  GtkWidget *tile = bs_styled (bs_column_new (0), "toy-tile");

  bs_add (tile, bs_toy_label_new (toy, name, title, style));
  bs_add (tile, bs_centred (bs_label_new (title, "small dim")));
  return tile;
}

void
bs_toy_add_tile (BsToy *toy, GtkWidget *shelf, const char *name, const char *title,
                 BsReadingStyle style)
{
  if (bs_toy_shows (toy, name))
    bs_add (shelf, bs_toy_tile_new (toy, name, title, style));
}

BsToyPalette
bs_toy_get_palette (GtkWidget *widget)
{
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  BsToyPalette palette;

  gtk_style_context_get_color (style, &palette.ink);
  gtk_style_context_lookup_color (style, "bs_toy_lit", &palette.lit);
  gtk_style_context_lookup_color (style, "bs_toy_negative", &palette.negative);
  gtk_style_context_lookup_color (style, "bs_toy_carry", &palette.carry);
  return palette;
}

void
bs_toy_set_colour (cairo_t *cr, GdkRGBA colour, double opacity)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, opacity);
}

void
bs_toy_draw_text (GtkWidget *widget, cairo_t *cr, const char *text, double x, double y, double size,
                  gboolean is_bold)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  int width, height;

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, x - width / 2.0, y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
redraw (GtkWidget *area, BsToy *toy)
{
  gtk_widget_queue_draw (area);
}

GtkWidget *
bs_toy_drawing_new (BsToy *toy, const char *style, GtkDrawingAreaDrawFunc draw)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, "halign",
                    GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, g_object_ref (toy),
                                  g_object_unref);
  return bs_toy_watch (toy, bs_styled (area, style), redraw);
}
