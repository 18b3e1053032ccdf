#include "classroom/text/bs-web-page.h"

#include "base/bs-json-text.h"
#include "bs-web-page-resource.h"
#include "classroom/model/bs-hand-in.h"
#include "classroom/text/bs-assignment-text.h"
#include "classroom/text/bs-page-question.h"

#include <glib/gi18n.h>

#define RESOURCES "/com/example/BinarySnake/web-page/"
#define START "<!doctype html><!-- Binary Snake -->"
#define MAX_DRAWS 8
/* The most bytes for the draws of one question, which keeps twenty under a megabyte. */
#define PLACE_BYTES 40000

/* The script puts its values in place of the words in braces. */
static const char *const words[][2] = {
  { "name", N_ ("Your name") },
  { "needsName", N_ ("Type your name, so that your teacher knows whose results these are.") },
  { "homework",
    N_ ("Check each answer. When you have finished, press Hand In and give your teacher "
        "the file.") },
  { "test", N_ ("This is a test. You can skip questions and change answers until you hand in.") },
  { "noStorage",
    N_ ("This browser does not keep your answers. If you reload or close the page they "
        "are lost, so hand in first.") },
  { "leftOut", N_ ("These need the program, and do not count for your mark here: {items}") },
  { "question", N_ ("Question {number}") },
  { "check", N_ ("Check") },
  { "empty", N_ ("Type your answer first.") },
  { "wrong", N_ ("Not quite") },
  { "unmarked", N_ ("Saved. Compare it with this answer; it is marked when you hand in.") },
  { "working", N_ ("How it is done") },
  { "score", N_ ("Right: {right} of {count}") },
  { "again", N_ ("Try Again with New Numbers") },
  { "best", N_ ("Your best attempt counts.") },
  { "progress", N_ ("Answered: {done} of {count}") },
  { "handIn", N_ ("Hand In") },
  { "unanswered", N_ ("Questions without an answer: {count}. Hand in all the same?") },
  { "final", N_ ("After handing in, you cannot change your answers.") },
  { "saved", N_ ("Your browser has downloaded “{file}”. Nothing was sent: give that file to your "
                 "teacher.") },
  { "saveAgain", N_ ("Download Again") },
  { "notYou", N_ ("Not you? Start as someone else") },
  { "goOnAs", N_ ("Go on as {name}") },
  { "nameless", N_ ("No name yet") },
};

static void
write_words (JsonBuilder *builder)
{
  json_builder_begin_object (json_builder_set_member_name (builder, "words"));
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    bs_json_write_text (builder, words[i][0], _ (words[i][1]));
  json_builder_end_object (builder);
}

static GBytes *
print_question (BsQuestion question, gboolean is_test)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  bs_page_question_write (question, is_test, builder);
  return bs_json_print (builder, FALSE);
}

/* A list of as many draws as there is room for. */
static void
write_place (const GPtrArray *versions, guint place, gboolean is_test, GChecksum *edition,
             JsonBuilder *builder)
{
  gsize size = 0, largest = 0;

  json_builder_begin_array (builder);
  for (guint i = 0; i < versions->len && (i == 0 || size + largest <= PLACE_BYTES); i++)
    {
      const BsQuestion question = g_array_index ((GArray *) versions->pdata[i], BsQuestion, place);
      g_autoptr (GBytes) printed = print_question (question, is_test);
      g_autofree char *line = bs_question_write (question);

      bs_json_write_printed (builder, printed);
      g_checksum_update (edition, (const guchar *) line, -1);
      size += g_bytes_get_size (printed);
      largest = MAX (largest, g_bytes_get_size (printed));
    }
  json_builder_end_array (builder);
}

static void
write_item (const BsAssignment *assignment, guint number, GChecksum *edition, JsonBuilder *builder)
{
  const BsItem *item = bs_assignment_get_item (assignment, number);
  const gboolean is_per_pupil = item->kind == BS_ITEM_DRAWN && item->drawn.per_pupil;
  /* Homework that is the same for all still needs other numbers for another try. */
  const gboolean needs_draws = is_per_pupil || !bs_assignment_counts_first (assignment, number);
  g_autoptr (GPtrArray) versions = bs_item_draw_versions (item, needs_draws ? MAX_DRAWS : 1, 0);
  g_autofree char *title = bs_item_title (item);
  g_autofree char *points = bs_points_text (bs_item_get_points (item));

  bs_json_write_int (json_builder_begin_object (builder), "number", number);
  bs_json_write_text (builder, "title", title);
  bs_json_write_text (builder, "points", points);
  bs_json_write_boolean (builder, "perPupil", is_per_pupil);
  json_builder_begin_array (json_builder_set_member_name (builder, "places"));
  for (guint place = 0; place < bs_item_count_questions (item); place++)
    write_place (versions, place, assignment->is_test, edition, builder);
  json_builder_end_object (json_builder_end_array (builder));
}

/* The handed-in file, to which the script adds the name and the results. */
static void
write_empty_file (const BsAssignment *assignment, JsonBuilder *builder)
{
  g_autoptr (BsHandIn) file = bs_hand_in_new ();

  file->is_from_web_page = TRUE;
  g_ptr_array_add (file->assignments, bs_assignment_ref ((BsAssignment *) assignment));

  g_autoptr (GBytes) printed = bs_hand_in_encode (file);
  g_autofree char *text = g_strndup (g_bytes_get_data (printed, NULL), g_bytes_get_size (printed));

  /* It is embedded as text, so that the browser cannot respell a level's numbers. */
  bs_json_write_text (builder, "file", text);
}

static char *
print_data (const BsAssignment *assignment)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autoptr (GChecksum) edition = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *left_out = bs_list_boards_text (assignment);

  bs_json_write_text (builder, "title", bs_assignment_title (assignment));
  bs_json_write_text (builder, "key", assignment->key);
  bs_json_write_boolean (builder, "isTest", assignment->is_test);
  bs_json_write_text (builder, "wordDigest", assignment->word_digest);
  bs_json_write_text (builder, "leftOut", left_out);
  write_words (builder);
  write_empty_file (assignment, builder);
  json_builder_begin_array (json_builder_set_member_name (builder, "items"));
  for (guint number = 1; number <= assignment->items->len; number++)
    if (bs_item_is_set (bs_assignment_get_item (assignment, number)))
      write_item (assignment, number, edition, builder);
  /* A page with other draws must not take up the answers that a browser kept for this one. */
  bs_json_write_text (json_builder_end_array (builder), "edition", g_checksum_get_string (edition));

  g_autoptr (GBytes) printed = bs_json_print (json_builder_end_object (builder), FALSE);
  g_auto (GStrv) parts = NULL;
  g_autofree char *json = g_strndup (g_bytes_get_data (printed, NULL), g_bytes_get_size (printed));

  /* Escaping "<" stops a title from closing the script element. */
  parts = g_strsplit (json, "<", -1);
  return g_strjoinv ("\\u003c", parts);
}

static char *
read_resource (const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCES, name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (bs_web_page_get_resource (), path, 0, NULL);

  return g_strdup (g_bytes_get_data (bytes, NULL));
}

GBytes *
bs_web_page_make (const BsAssignment *assignment)
{
  g_autofree char *style = read_resource ("page.css");
  g_autofree char *script = read_resource ("page.js");
  g_autofree char *data = print_data (assignment);
  g_autofree char *start = g_markup_printf_escaped (
      START "\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
            "script-src 'unsafe-inline'; style-src 'unsafe-inline'\">\n"
            "<title>%s</title>\n<main><p>%s</p></main>\n",
      /* Translators: the code of your language, for a browser. */
      C_ ("language code", "en"), bs_assignment_title (assignment),
      _ ("This preview cannot ask the questions. Open the file in a web browser."));
  char *page = g_strconcat (start, "<style>\n", style,
                            "</style>\n<script type=\"application/json\" id=\"data\">", data,
                            "</script>\n<script>\n", script, "</script>\n</html>\n", NULL);

  return g_bytes_new_take (page, strlen (page));
}

gboolean
bs_web_page_recognise (const char *path, const char *start)
{
  return g_str_has_prefix (start, START);
}
