#include "play/model/bs-match-notes.h"

#include "base/bs-json-read.h"

char *
bs_match_tidy_label (const char *text)
{
  g_autofree char *trimmed = bs_trim (text != NULL ? text : "");

  if (*trimmed == '\0')
    return NULL;

  g_autofree char *cut =
      g_utf8_substring (trimmed, 0, MIN (g_utf8_strlen (trimmed, -1), BS_MATCH_MAX_LABEL));
  return bs_trim (cut);
}

static GPtrArray *
share (GPtrArray *array)
{
  return array != NULL ? g_ptr_array_ref (array) : NULL;
}

BsMatchNotes
bs_match_notes_copy (const BsMatchNotes *notes)
{
  return (BsMatchNotes){
    .title = bs_match_tidy_label (notes->title),
    .code = bs_match_tidy_label (notes->code),
    .id = notes->id != NULL ? bs_match_tidy_label (notes->id) : g_uuid_string_random (),
    .hints = notes->hints,
    .undos = notes->undos,
    .retries = notes->retries,
    .hinted_before = notes->hinted_before,
    .serial = notes->serial,
    .task = { bs_match_tidy_label (notes->task.assignment), notes->task.item, notes->task.is_test },
    .is_unaided = notes->is_unaided,
    .unknown_members = share (notes->unknown_members),
    .warnings = share (notes->warnings),
  };
}

void
bs_match_notes_clear (BsMatchNotes *notes)
{
  g_free (notes->title);
  g_free (notes->code);
  g_free (notes->id);
  g_free (notes->task.assignment);
  g_clear_pointer (&notes->unknown_members, g_ptr_array_unref);
  g_clear_pointer (&notes->warnings, g_ptr_array_unref);
}
