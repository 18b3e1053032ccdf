#include "text/bs-error-text.h"

#include "text/bs-number-text.h"

#include <glib/gi18n.h>

static const char *const refusals[] = {
  [BS_REFUSAL_NONE] = NULL,
  [BS_REFUSAL_MATCH_OVER] = N_ ("The match is over."),
  [BS_REFUSAL_OTHER_GAME] = N_ ("That action belongs to the other game."),
  [BS_REFUSAL_MATCH_FULL] = N_ ("The match has as many actions as its file can hold."),
  [BS_REFUSAL_MACHINES_TURN] = N_ ("It is the machine’s turn."),
  [BS_REFUSAL_AT_LOCK] = N_ ("Snake is at the terminal and must answer the lock."),
  [BS_REFUSAL_NO_LOCK] = N_ ("There is no lock to answer until Snake reaches the terminal."),
  [BS_REFUSAL_NO_HINT_AT_LOCK] = N_ ("There are no hints at a lock."),
  [BS_REFUSAL_NO_WAY_LEFT] = N_ ("The terminal cannot be reached from here. Undo a move."),
  [BS_REFUSAL_EDGE] = N_ ("That step leads off the edge of the forest."),
  [BS_REFUSAL_TREE] = N_ ("That step leads into a tree."),
  [BS_REFUSAL_BRAMBLES] = N_ ("That step leads into brambles."),
  [BS_REFUSAL_ARCHER] = N_ ("That step leads onto the other archer."),
  [BS_REFUSAL_NO_ARROWS] = N_ ("There are no arrows left."),
  [BS_REFUSAL_ROUND_OVER] = N_ ("The round is over."),
  [BS_REFUSAL_ROUND_NOT_OVER] = N_ ("The round is not over yet."),
};

/* The causes that quote no fact. */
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
  [BS_ERROR_NO_WAY] = N_ ("The level cannot be won: no way leads to the terminal."),
  [BS_ERROR_LOCK_SAME_BASES] = N_ ("“from” and “to” must be different bases."),
  [BS_ERROR_LOCK_UNDRAWN] = N_ ("It answers a lock that has no “value”."),
  [BS_ERROR_ARCHERS_PARTED] = N_ ("The trees keep the archers from reaching each other."),
  [BS_ERROR_CODE_EMPTY] = N_ ("Type a code."),
  [BS_ERROR_CODE_MISTYPED] = N_ ("The code is mistyped. Check each character."),
  [BS_ERROR_CODE_NEWER] = N_ ("The code is mistyped, or needs a newer version of Binary Snake."),
  [BS_ERROR_CODE_IS_PRACTICE] =
      N_ ("It is the code of a practice set, which the desktop program opens."),
  [BS_ERROR_NO_FILE_OR_CODE] = N_ ("There is no such file, and as a code it is mistyped."),
};

const char *
bs_refusal_text (BsRefusal refusal)
{
  g_return_val_if_fail (refusal != BS_REFUSAL_NONE, "");

  return _ (refusals[refusal]);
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

static int
column_letter (guint column)
{
  return 'A' + (int) column - 1;
}

static char *
detailed_cause (BsErrorCode code, const BsErrorDetails *details)
{
  g_autofree char *text = bs_quotable (details->text != NULL ? details->text : "");

  switch (code)
    {
    case BS_ERROR_FILE_SYSTEM:
      return g_strdup_printf (_ ("The system says: %s."), details->text);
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
      return g_strdup_printf (_ ("The file holds more than %u values, too many for a match."),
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
    case BS_ERROR_CORRIDOR_ROWS:
      return g_strdup_printf (_ ("A corridor must have %1$u rows, and this one has %2$u."),
                              details->expected, details->found);
    case BS_ERROR_CORRIDOR_LENGTH:
      return g_strdup_printf (
          _ ("A corridor must have from %1$u to %2$u columns, and this one has %3$u."),
          details->least, details->most, details->found);
    case BS_ERROR_LIMIT_BELOW_PAR:
      return g_strdup_printf (_ ("The level cannot be won: the move limit is %1$u, and the "
                                 "shortest way takes %2$u moves."),
                              details->found, details->least);
    case BS_ERROR_LOCK_VALUE_PAST_MAX:
      return g_strdup_printf (_ ("“value” is %1$u, which is more than “max”, %2$u."),
                              details->found, details->most);
    case BS_ERROR_FOREST_SHAPE:
      return g_strdup_printf (_ ("A forest must be 5×5, 7×7 or 9×9, and this one is %1$u×%2$u."),
                              details->row, details->column);
    case BS_ERROR_FOREST_SIZES_DIFFER:
      return g_strdup_printf (_ ("This forest is %1$u×%1$u, and the first one %2$u×%2$u."),
                              details->found, details->expected);
    case BS_ERROR_QUESTION_FORM:
      return g_strdup_printf (_ ("That is not a question. Write one like “%s”."), text);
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
    case BS_ERROR_CELL_OUTSIDE:
      /* Translators: %1$u-%2$c and %3$u-%4$c are cells, such as 9-B. */
      return g_strdup_printf (
          _ ("%1$u-%2$c is off the board, whose cells go from 1-A to %3$u-%4$c."), details->row,
          column_letter (details->column), details->most, column_letter (details->most));
    case BS_ERROR_CELL_NOT_BESIDE:
      return g_strdup_printf (_ ("%1$u-%2$c is not next to your cell, %3$s. A step goes one cell "
                                 "up, down, left or right."),
                              details->row, column_letter (details->column), text);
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

  if (code <= BS_ERROR_NUMBER_LENGTH)
    return bs_number_error_text (error);
  if (code >= BS_ERROR_MEMBER_MISSING && code <= BS_ERROR_MEMBER_COUNT)
    return member_cause (code, bs_error_get_details (error));
  if (code < G_N_ELEMENTS (plain_causes) && plain_causes[code] != NULL)
    return g_strdup (_ (plain_causes[code]));
  return detailed_cause (code, bs_error_get_details (error));
}

char *
bs_error_text (const GError *error)
{
  if (error->domain != BS_ERROR)
    return g_strdup (error->message);

  const BsErrorDetails *details = bs_error_get_details (error);
  g_autofree char *cause = cause_text (error);

  switch (details->place)
    {
    case BS_PLACE_LINE:
      /* Translators: a place in a file, then a whole sentence that says what is wrong there. */
      return g_strdup_printf (_ ("Line %1$u, column %2$u: %3$s"), details->place_number,
                              details->column, cause);
    case BS_PLACE_BOARD:
      return g_strdup_printf (_ ("Board %1$u: %2$s"), details->place_number, cause);
    case BS_PLACE_LOCK:
      return g_strdup_printf (_ ("Lock %1$u: %2$s"), details->place_number, cause);
    case BS_PLACE_ACTION:
      return g_strdup_printf (_ ("Action %1$u: %2$s"), details->place_number, cause);
    case BS_PLACE_NONE:
    default:
      return g_steal_pointer (&cause);
    }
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
