#include "text/bs-error-text.h"

#include "play/text/bs-game-text.h"
#include "quiz/text/bs-question-error.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>

static const char *const refusals[] = {
  [BS_REFUSAL_NONE] = NULL,
  [BS_REFUSAL_MATCH_OVER] = N_ ("The match is over."),
  [BS_REFUSAL_OTHER_GAME] = N_ ("That action belongs to the other game."),
  [BS_REFUSAL_MATCH_FULL] = N_ ("The match has as many actions as its file can hold."),
  [BS_REFUSAL_MACHINES_TURN] = N_ ("It is the machine’s turn."),
};

/* The causes that quote no details. */
static const char *const plain_causes[] = {
  [BS_ERROR_FILE_MISSING] = N_ ("There is no such file."),
  [BS_ERROR_FILE_FORBIDDEN] = N_ ("Permission was denied."),
  [BS_ERROR_FILE_READ_ONLY] = N_ ("The disk is read-only."),
  [BS_ERROR_FILE_IS_FOLDER] = N_ ("It is a folder, not a file."),
  [BS_ERROR_FILE_NOT_REGULAR] = N_ ("It is a pipe or a device, not a file."),
  [BS_ERROR_FILE_IDLE_PIPE] = N_ ("It is a pipe with no program at its other end."),
  [BS_ERROR_FILE_NO_FOLDER] = N_ ("Its folder is missing, or is not a folder."),
  [BS_ERROR_FILE_NO_SPACE] = N_ ("There is no room left on the disk."),
  [BS_ERROR_JSON_EMPTY] = N_ ("The file is empty."),
  [BS_ERROR_JSON_ENCODING] = N_ ("This is not UTF-8 or UTF-16 text. Save the file as UTF-8."),
  [BS_ERROR_JSON_TRUNCATED] = N_ ("The file ends too soon."),
  [BS_ERROR_JSON_MISSING_COMMA] = N_ ("A comma is missing."),
  [BS_ERROR_JSON_TRAILING_COMMA] = N_ ("No comma may follow the last item."),
  [BS_ERROR_JSON_QUOTES] = N_ ("Text must stand between straight double quotes (\")."),
  [BS_ERROR_JSON_OPEN_STRING] = N_ ("The closing quote is missing."),
  [BS_ERROR_JSON_COMMENT] = N_ ("JSON does not allow comments."),
  [BS_ERROR_JSON_ESCAPE] =
      N_ ("This backslash starts no valid escape. Write \\\\ for a backslash."),
  [BS_ERROR_NOT_A_MATCH] = N_ ("It is not a Binary Snake match: “format” must be “binary-snake”."),
  [BS_ERROR_NEWER_VERSION] = N_ ("It was made by a newer version of Binary Snake."),
  [BS_ERROR_NOT_AN_ASSIGNMENT] =
      N_ ("It is not an assignment: “format” must be “binary-snake-assignment”."),
  [BS_ERROR_NOT_RESULTS] = N_ ("It holds no results: “format” must be “binary-snake-progress”."),
  [BS_ERROR_SOMEONE_ELSES_WORK] =
      N_ ("It holds work from another profile. Choose another name for your file."),
  [BS_ERROR_CLASS_NO_FOLDER] = N_ ("There is no such folder."),
  [BS_ERROR_CLASS_NOT_A_FOLDER] =
      N_ ("It is a file. Choose the folder or the ZIP that holds the pupils’ files."),
  [BS_ERROR_CLASS_ARCHIVE] = N_ ("It is an archive, but not a ZIP. Extract it first."),
  [BS_ERROR_CLASS_CHANGED] = N_ ("Another window was changing the class. Try again."),
  [BS_ERROR_NOT_A_CLASS] = N_ ("It is not a class from Binary Snake."),
  [BS_ERROR_ZIP_DAMAGED] = N_ ("The ZIP is damaged, incomplete or empty. Download it again."),
  [BS_ERROR_ZIP_DAMAGED_ENTRY] = N_ (
      "It is damaged inside the ZIP, or packed in a way that cannot be read. Download it again."),
  [BS_ERROR_ZIP_ENCRYPTED] = N_ ("It is encrypted. Extract the ZIP with its password first."),
  [BS_ERROR_TABLE_NOT_CSV] =
      N_ ("It is not a CSV file. In the spreadsheet, save it as “CSV UTF-8”."),
  [BS_ERROR_NOT_A_GRADING_SHEET] =
      N_ ("It is not a grading sheet from Moodle, which has the columns “Identifier” and “Grade”. "
          "In the assignment there, choose “Download grading worksheet”."),
  [BS_ERROR_SHEET_NO_MAXIMUM] = N_ ("The sheet has no column “Maximum grade”. In Moodle, grade the "
                                    "assignment by points, and download the sheet again."),
  [BS_ERROR_CLASS_ASSIGNMENT] =
      N_ ("It is an assignment, which holds no answers. Hand In saves the file that does."),
  [BS_ERROR_CLASS_FOREIGN_FILE] = N_ ("It is not a file of results from Binary Snake."),
  [BS_ERROR_CLASS_PARTLY_READ] = N_ ("Some of its results were edited, or need a newer version of "
                                     "Binary Snake. The rest are counted."),
  [BS_ERROR_CLASS_LIST_EMPTY] = N_ ("No names were found. Put each pupil on a line of their own."),
  [BS_ERROR_CODE_EMPTY] = N_ ("Type a code."),
  [BS_ERROR_CODE_MISTYPED] = N_ ("The code is mistyped. Check each character."),
  [BS_ERROR_CODE_DAMAGED] =
      N_ ("The challenge is damaged or cut short. Copy the whole line again."),
  [BS_ERROR_CODE_NOT_FOUND] = N_ ("There is no code in that text."),
  [BS_ERROR_CODE_SEVERAL] = N_ ("That text has several codes. Give only one."),
  [BS_ERROR_CODE_TEXT_TOO_LONG] = N_ ("That text is too long. Paste only the part with the code."),
  [BS_ERROR_CODE_NEWER] = N_ ("The code is mistyped, or needs a newer version of Binary Snake."),
  [BS_ERROR_CODE_NEEDS_WINDOW] = N_ ("Only the desktop program opens that code."),
  [BS_ERROR_NO_FILE_OR_CODE] = N_ ("There is no such file, and as a code it is mistyped."),
};

const char *
bs_refusal_text (BsRefusal refusal)
{
  const BsGameText *game = bs_game_text_for_code (refusal);

  g_return_val_if_fail (refusal != BS_REFUSAL_NONE, "");
  if (game == NULL)
    return _ (refusals[refusal]);

  /* There are few of them, so they are kept, and callers need not free them. */
  g_autofree char *text = game->refusal_text (refusal);
  return g_intern_string (text);
}

static char *
member_cause (BsErrorCode code, const BsErrorDetails *details)
{
  const char *member = details->member;

  switch (code)
    {
    case BS_ERROR_MEMBER_MISSING:
      return g_strdup_printf (_ ("“%s” is missing."), member);
    case BS_ERROR_MEMBER_NOT_OBJECT:
      return g_strdup_printf (_ ("“%s” must be an object, between { and }."), member);
    case BS_ERROR_MEMBER_NOT_LIST:
      return g_strdup_printf (_ ("“%s” must be a list, between [ and ]."), member);
    case BS_ERROR_MEMBER_NOT_TEXT:
      return g_strdup_printf (_ ("“%s” must be text, between quotes."), member);
    case BS_ERROR_MEMBER_ITEM_NOT_TEXT:
      return g_strdup_printf (_ ("Item %1$u of “%2$s” must be text, between quotes."),
                              details->found, member);
    case BS_ERROR_MEMBER_ITEM_NOT_OBJECT:
      return g_strdup_printf (_ ("Item %1$u of “%2$s” must be an object, between { and }."),
                              details->found, member);
    case BS_ERROR_MEMBER_RANGE:
      if (details->least == details->most)
        return g_strdup_printf (_ ("“%1$s” must be %2$u."), member, details->least);
      return g_strdup_printf (_ ("“%1$s” must be a whole number from %2$u to %3$u."), member,
                              details->least, details->most);
    case BS_ERROR_MEMBER_CHOICE:
      return g_strdup_printf (_ ("“%1$s” must be one of these: %2$s."), member, details->text);
    case BS_ERROR_MEMBER_COUNT:
    default:
      return g_strdup_printf (_ ("“%1$s” must have from %2$u to %3$u items, and has %4$u."), member,
                              details->least, details->most, details->found);
    }
}

static char *
detailed_cause (BsErrorCode code, const BsErrorDetails *details)
{
  g_autofree char *text = bs_quotable (details->text != NULL ? details->text : "");

  switch (code)
    {
    case BS_ERROR_FILE_SYSTEM:
      return g_strdup_printf (_ ("The system says: %s."), details->text != NULL
                                                              ? details->text
                                                              : g_strerror ((int) details->found));
    case BS_ERROR_FILE_SIZE:
      return g_strdup_printf (_ ("The file is larger than %u MiB."), details->most);
    case BS_ERROR_JSON_UNEXPECTED:
      return g_strdup_printf (_ ("“%s” does not belong here in JSON."), text);
    case BS_ERROR_JSON_NUMBER:
      return g_strdup_printf (_ ("“%s” is not a usable number. Write it in decimal, with no "
                                 "leading zero and at most 18 digits."),
                              text);
    case BS_ERROR_JSON_DUPLICATE:
      return g_strdup_printf (_ ("“%s” is given twice."), text);
    case BS_ERROR_JSON_DEPTH:
      return g_strdup_printf (_ ("There are more than %u levels of nesting."), details->most);
    case BS_ERROR_JSON_VALUES:
      return g_strdup_printf (_ ("The file holds more than %u values, which is too many."),
                              details->most);
    case BS_ERROR_ROW_LENGTH:
      return g_strdup_printf (ngettext ("Row %1$u has %2$u cell, the others %3$u.",
                                        "Row %1$u has %2$u cells, the others %3$u.",
                                        details->found),
                              details->row, details->found, details->expected);
    case BS_ERROR_CELL_SYMBOL:
      return g_strdup_printf (
          _ ("Row %1$u has “%3$s” in column %2$u, which is no cell of this game."), details->row,
          details->column, text);
    case BS_ERROR_SYMBOL_COUNT:
      return g_strdup_printf (_ ("The board must have exactly one “%1$s”, and has %2$u."), text,
                              details->found);
    case BS_ERROR_ACTION_UNKNOWN:
      return g_strdup_printf (_ ("“%s” is not an action."), text);
    case BS_ERROR_ACTION_DIRECTION:
      if (*text == '\0')
        return g_strdup (
            _ ("The direction is missing. Use w (up), s (down), a (left) or d (right)."));
      return g_strdup_printf (
          _ ("“%s” is not a direction. Use w (up), s (down), a (left) or d (right)."), text);
    case BS_ERROR_ACTION_EXTRA:
      return g_strdup_printf (_ ("The action is complete without “%s”."), text);
    case BS_ERROR_ACTION_REFUSED:
      return g_strdup (bs_refusal_text (details->refusal));
    case BS_ERROR_TOO_MANY_PROFILES:
      return g_strdup_printf (_ ("There can be at most %u profiles."), details->most);
    case BS_ERROR_ITEM_KIND:
      return g_strdup_printf (_ ("It must have exactly one of these members: %s."), details->text);
    case BS_ERROR_ITEM_SKILL:
      return g_strdup_printf (_ ("“%s” is not a topic or a skill in this version of Binary Snake."),
                              text);
    case BS_ERROR_ITEM_LESSON:
      return g_strdup_printf (_ ("“%s” is not one skill. A lesson needs one, such as signed/twos."),
                              text);
    case BS_ERROR_LESSON_IN_TEST:
      return g_strdup (_ ("A test cannot have a lesson, since a lesson gives help."));
    case BS_ERROR_MISSPELT_MEMBER:
      return g_strdup_printf (_ ("“%1$s” is not a member. Did you mean “%2$s”?"), text,
                              details->member);
    case BS_ERROR_MISPLACED_MEMBER:
      return g_strdup_printf (_ ("“%s” has no effect where it stands. Move it or remove it."),
                              text);
    case BS_ERROR_CLASS_DEPTH:
      return g_strdup_printf (_ ("It lies more than %u folders deep."), details->most);
    case BS_ERROR_CLASS_FOLDER_FULL:
      return g_strdup_printf (_ ("The folder holds more than %u files."), details->most);
    case BS_ERROR_CLASS_FILES:
      return g_strdup_printf (_ ("With it, the class would have more than %u files."),
                              details->most);
    case BS_ERROR_CLASS_SIZE:
      return g_strdup_printf (_ ("With it, the class’s files would be larger than %u MiB."),
                              details->most);
    case BS_ERROR_CLASS_LIST_LONG:
      return g_strdup_printf (_ ("The list is too long. It may have up to %u names."),
                              details->most);
    case BS_ERROR_TABLE_SIZE:
      return g_strdup_printf (_ ("It is too large. It may have up to %1$u rows and %2$u columns."),
                              details->most, details->expected);
    case BS_ERROR_TABLE_QUOTE:
      return g_strdup_printf (_ ("Line %u opens a quotation mark that is never closed."),
                              details->row);
    case BS_ERROR_SHEET_MAXIMUM:
      return g_strdup_printf (_ ("Line %1$u: the maximum grade must be a number above 0, such as "
                                 "100.00, and not “%2$s”."),
                              details->row, text);
    case BS_ERROR_CODE_CHARACTER:
      return g_strdup_printf (_ ("No code has “%s” in it."), text);
    default:
      g_return_val_if_reached (g_strdup (""));
    }
}

static char *
cause_text (const GError *error)
{
  const BsErrorCode code = error->code;
  const BsGameText *game = bs_game_text_for_code (code);

  if (game != NULL)
    return game->error_text (code, bs_error_get_details (error));
  if (code <= BS_ERROR_NUMBER_LENGTH)
    return bs_number_error_text (error);
  if (code >= BS_ERROR_MEMBER_MISSING && code <= BS_ERROR_MEMBER_COUNT)
    return member_cause (code, bs_error_get_details (error));
  if (code < G_N_ELEMENTS (plain_causes) && plain_causes[code] != NULL)
    return g_strdup (_ (plain_causes[code]));
  return detailed_cause (code, bs_error_get_details (error));
}

char *
bs_place_text (BsPlace place, guint number, const char *cause)
{
  const BsGameText *game = bs_game_text_for_code (place);

  if (game != NULL)
    return game->locate (place, number, cause);
  if (place == BS_PLACE_ACTION)
    return g_strdup_printf (_ ("Action %1$u: %2$s"), number, cause);
  if (place == BS_PLACE_QUESTION)
    return g_strdup_printf (_ ("Question %1$u: %2$s"), number, cause);
  return g_strdup (cause);
}

static char *
placed_cause (const GError *error)
{
  const BsErrorDetails *details = bs_error_get_details (error);
  g_autofree char *cause =
      bs_is_question_error (error) ? bs_question_error_text (error) : cause_text (error);

  if (details->example != NULL)
    {
      g_autofree char *fault = cause;

      /* Translators: %1$s is a whole sentence that says what is wrong with a question. */
      cause = g_strdup_printf (_ ("%1$s A question of this kind looks like “%2$s”."), fault,
                               details->example);
    }

  if (details->place != BS_PLACE_LINE)
    return bs_place_text (details->place, details->place_number, cause);
  /* Translators: a place in a file, then a whole sentence that says what is wrong there. */
  return g_strdup_printf (_ ("Line %1$u, column %2$u: %3$s"), details->place_number,
                          details->column, cause);
}

char *
bs_error_text (const GError *error)
{
  if (error->domain != BS_ERROR)
    return g_strdup (error->message);

  const guint item = bs_error_get_details (error)->item;
  g_autofree char *cause = placed_cause (error);

  /* Translators: an item is one piece of work in an assignment. */
  return item != 0 ? g_strdup_printf (_ ("Item %1$u: %2$s"), item, cause)
                   : g_steal_pointer (&cause);
}

static char *
file_error_text (const char *format, const char *path, const GError *error)
{
  g_autofree char *name = bs_printable (path);
  g_autofree char *cause = bs_error_text (error);

  return g_strdup_printf (format, name, cause);
}

char *
bs_open_error_text (const char *path, const GError *error)
{
  /* Translators: a file name or a code, then a whole sentence with the cause. */
  return file_error_text (_ ("Cannot open “%1$s”. %2$s"), path, error);
}

char *
bs_save_error_text (const char *path, const GError *error)
{
  return file_error_text (_ ("Cannot save “%1$s”. %2$s"), path, error);
}

char *
bs_printable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *printable = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);

      g_string_append_unichar (printable, g_unichar_iscntrl (character) ? ' ' : character);
    }
  return g_string_free (printable, FALSE);
}
