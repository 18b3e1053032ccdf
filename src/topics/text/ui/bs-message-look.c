/* A message to type, and its bytes to damage. */

#include "topics/text/bs-characters-text.h"
#include "topics/text/bs-message-toy.h"
#include "toys/ui/bs-toy-bits.h"
#include "toys/ui/bs-toy-parts.h"
#include "toys/ui/bs-toy-view.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

#define INDEX "message-index"

static void
on_typed (GtkEditable *entry, BsToy *toy)
{
  g_autofree char *command = bs_message_write_command (gtk_editable_get_text (entry));

  g_object_set_data (G_OBJECT (entry), "is-typing", entry);
  bs_toy_run (toy, command);
  g_object_set_data (G_OBJECT (entry), "is-typing", NULL);
}

/* The limit is in bytes, and an entry's own counts characters. */
static void
on_inserting (GtkEditable *text, const char *inserted, int length, int *position, GtkWidget *entry)
{
  const gsize size = length < 0 ? strlen (inserted) : (gsize) length;

  if (strlen (gtk_editable_get_text (text)) + size <= BS_MESSAGE_BYTES)
    return;
  g_signal_stop_emission_by_name (text, "insert-text");
  gtk_widget_error_bell (entry);
}

static void
update_entry (GtkWidget *entry, BsToy *toy)
{
  g_autofree char *shown = bs_message_show (bs_toy_get_state (toy));

  if (g_object_get_data (G_OBJECT (entry), "is-typing") != NULL)
    return;
  g_signal_handlers_block_by_func (entry, on_typed, toy);
  gtk_entry_buffer_set_text (gtk_entry_get_buffer (GTK_ENTRY (entry)), shown, -1);
  g_signal_handlers_unblock_by_func (entry, on_typed, toy);
}

static GtkWidget *
make_entry (BsToy *toy)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", BS_MESSAGE_BYTES + 1, "max-width-chars",
                    BS_MESSAGE_BYTES + 1, "xalign", 0.5, "halign", GTK_ALIGN_CENTER, NULL);

  bs_set_accessible_name (entry, _ ("Your message"));
  bs_toy_mark_control (entry, "bytes");
  g_signal_connect_object (entry, "changed", G_CALLBACK (on_typed), toy, 0);
  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (entry)), "insert-text",
                    G_CALLBACK (on_inserting), entry);
  return bs_toy_watch (toy, bs_styled (entry, "message-entry"), update_entry);
}

static void
update_shown (GtkWidget *label, BsToy *toy)
{
  g_autofree char *shown = bs_message_show (bs_toy_get_state (toy));

  bs_label_set_text (label, shown);
  bs_toy_take_speech (label, bs_toy_meets (toy, "valid=yes")
                                 ? g_strdup_printf (_ ("It reads: %s"), shown)
                                 : g_strdup (_ ("Some bytes cannot be read")));
}

/* What byte @index stands for, if it starts a character. */
static char *
word_meaning (BsToy *toy, guint index)
{
  const BsMessage *message = bs_toy_get_state (toy);
  const gunichar point =
      g_utf8_get_char_validated (message->bytes + index, message->length - index);
  const BsAnswer shown =
      bs_character_show (g_unichar_validate (point) && g_unichar_isprint (point) ? point : 0xFFFD);
  const guchar byte = message->bytes[index];

  if (!bs_toy_shows (toy, "markers"))
    return g_strdup_printf ("%3u  %s", byte, shown.text);
  if (!g_unichar_validate (point))
    return g_strdup_printf ("%02X", byte);
  return g_strdup_printf ("%02X  U+%s %s", byte, bs_code_point_write (point).text, shown.text);
}

/* A row holds the switches of a byte, and then its meaning. */
static void
update_row (GtkWidget *row, BsToy *toy)
{
  const BsMessage *message = bs_toy_get_state (toy);
  const guint index = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), INDEX));
  GtkWidget *label = gtk_widget_get_last_child (row);

  gtk_widget_set_visible (row, index < message->length);
  if (index >= message->length)
    return;

  char *meaning = word_meaning (toy, index);
  bs_label_set_text (label, meaning);
  bs_toy_take_speech (label, meaning);
  for (guint width = 1; width <= BS_MOST_UTF8_BYTES + 1 && bs_toy_shows (toy, "markers"); width++)
    bs_set_class (row, bs_answer_printf ("marker-%u", width).text,
                  bs_utf8_get_marker (message->bytes[index]).width == width);
}

static void
add_bytes (BsToy *toy, GtkWidget *column)
{
  GtkWidget *rows = bs_add (column, bs_styled (bs_column_new (3), "narrow"));

  gtk_widget_set_valign (rows, GTK_ALIGN_CENTER);
  for (guint i = 0; i < BS_MESSAGE_BYTES; i++)
    {
      GtkWidget *row = bs_add (rows, bs_styled (bs_row_new (10), "message-byte"));
      const BsToyBitsOptions options = { g_intern_string (bs_answer_printf ("byte-%u", i + 1).text),
                                         g_intern_string (
                                             bs_answer_printf (_ ("Byte %u"), i + 1).text),
                                         "weights", i > 0 || bs_toy_shows (toy, "markers") };

      bs_add (row, bs_toy_bits_new (toy, options));
      gtk_widget_set_valign (bs_add (row, bs_label_new (NULL, "message-meaning")), GTK_ALIGN_END);
      g_object_set_data (G_OBJECT (row), INDEX, GUINT_TO_POINTER (i));
      bs_toy_watch (toy, row, update_row);
    }
}

static void
update_size (GtkWidget *label, BsToy *toy)
{
  const BsMessage *message = bs_toy_get_state (toy);
  g_autofree char *shown = bs_message_show (message);
  const int count = (int) g_utf8_strlen (shown, -1);
  const BsFigures bytes = bs_show_dyadic ((BsDyadic){ (gint64) count * message->width, -3 });
  /* Translators: the characters of a text and the bits of each, and then its size. */
  char *text = g_strdup_printf (_ ("%1$d × %2$d = %3$d bits = %4$s B"), count, message->width,
                                count * message->width, bytes.text);

  bs_label_set_text (label, text);
  bs_toy_take_speech (label, text);
}

static void
add_buttons (BsToy *toy, GtkWidget *column)
{
  static const char *const samples[] = { "A", "ñ", "€", "😀" };
  GtkWidget *shelf = bs_toy_add_shelf (column);

  for (guint i = 0; i < G_N_ELEMENTS (samples) && bs_toy_shows (toy, "samples"); i++)
    {
      g_autofree char *command = bs_message_write_command (samples[i]);

      bs_add (shelf, bs_toy_button_new (toy, samples[i], NULL, g_intern_string (command)));
    }
  if (bs_toy_shows (toy, "add"))
    {
      bs_add (shelf, bs_toy_button_new (toy, "−1", _ ("Previous character"), "add -1"));
      bs_add (shelf, bs_toy_button_new (toy, "+1", _ ("Next character"), "add 1"));
    }
}

static void
build (BsToy *toy, GtkWidget *column)
{
  GtkWidget *top = bs_toy_add_shelf (column);

  if (bs_toy_shows (toy, "typing"))
    gtk_widget_set_valign (bs_add (top, make_entry (toy)), GTK_ALIGN_CENTER);
  else
    bs_add (top,
            bs_toy_watch (toy, bs_centred (bs_label_new (NULL, "message-shown")), update_shown));
  if (bs_toy_shows (toy, "counts"))
    {
      bs_add (top,
              bs_toy_tile_new (toy, "characters", C_ ("toy", "characters"), BS_READING_NUMBER));
      bs_add (top, bs_toy_tile_new (toy, "length", _ ("bytes"), BS_READING_NUMBER));
    }
  add_buttons (toy, column);
  if (bs_toy_shows (toy, "bits"))
    add_bytes (toy, bs_toy_add_shelf (column));
  if (bs_toy_shows (toy, "width"))
    bs_add (
        column,
        bs_toy_choices_new (
            toy, "width", _ ("Bits per character"),
            (BsChoice[]){
                { "7", "'7'" }, { "8", "'8'" }, { "16", "'16'" }, { "32", "'32'" }, { NULL } }));
  if (bs_toy_shows (toy, "size"))
    bs_add (column, bs_toy_watch (toy, bs_centred (bs_label_new (NULL, "toy-sum")), update_size));
}

const BsToyLook bs_message_toy_look = {
  &bs_message_toy,
  "Aa",
  N_ ("The message"),
  N_ ("Type a few characters, see their bytes, and flip their bits."),
  build,
};
