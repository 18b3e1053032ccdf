#include "games/corridor/editor/text/bs-editor-text.h"

#include <glib/gi18n.h>

#include "games/corridor/rules/bs-watch.h"
#include "games/corridor/text/bs-corridor-text.h"
#include "games/corridor/text/bs-kit-text.h"
#include "games/corridor/text/bs-tile-text.h"
#include "play/text/bs-game-text.h"
#include "text/bs-error-text.h"

#define MOST_MOVES_TOLD 16

char *
bs_brush_name (const BsKit *kit, BsBrush brush)
{
  const char *facing = strchr (BS_PATROL_SYMBOLS, brush.symbol);

  if (brush.symbol == '\0')
    return bs_legend_entry_name (kit, &brush.entry, BS_MEDIUM_EAR);
  if (brush.symbol == BS_DRAFT_SNAKE)
    return g_strdup (C_ ("brush", "Snake"));
  if (facing != NULL)
    return g_strdup (bs_watcher_name ((BsWatcher){ .facing = facing - BS_PATROL_SYMBOLS }));
  return g_strdup (bs_tile_name (bs_tile_from_symbol (brush.symbol)));
}

char *
bs_draft_cell_text (const BsDraft *draft, BsCell cell)
{
  g_autofree char *name = bs_brush_name (&draft->kit, bs_draft_get_cell (draft, cell));

  /* Translators: %1$s is what stands on a cell, such as “Wall”. */
  return g_strdup_printf (_ ("%1$s, row %2$d, column %3$d."), name, cell.row + 1, cell.column + 1);
}

const char *
bs_paint_result_text (BsPaintResult result)
{
  if (result == BS_PAINT_CELL_TAKEN)
    return _ ("Snake and the terminal cannot be painted over. Put them somewhere else first.");
  if (result == BS_PAINT_NO_LETTER_LEFT)
    return _ ("A level can have 23 different pads and doors. Erase one kind, or use one again.");
  return NULL;
}

char *
bs_draft_check_text (const BsDraftCheck *check)
{
  static const char *const causes[] = {
    [BS_CHECK_WALLED_IN] =
        N_ ("No way: walls, guards or cameras shut Snake off from the terminal."),
    [BS_CHECK_CHARGES] = N_ ("No way with these charges. Add some, or change the distances."),
    [BS_CHECK_DOORS] =
        N_ ("No way through the doors. The pads must give the card a door’s number."),
    [BS_CHECK_WATCHERS] =
        N_ ("No way past the patrols, cameras and lasers. Give Snake somewhere to hide."),
    [BS_CHECK_NO_WAY] = N_ (
        "No way, and more than one thing is to blame. Take some doors, watchers or charges out."),
  };

  if (check->kind == BS_CHECK_FAULTY)
    return bs_error_text (check->fault);
  if (check->kind != BS_CHECK_WINNABLE)
    return g_strdup (_ (causes[check->kind]));
  if (check->has_lost_gem)
    return g_strdup_printf (
        _ ("It can be won, with par %1$u, but not with the gem at row %2$d, column %3$d."),
        check->par, check->lost_gem.row + 1, check->lost_gem.column + 1);
  return g_strdup_printf (
      ngettext ("It can be won. Par is %u move.", "It can be won. Par is %u moves.", check->par),
      check->par);
}

char *
bs_way_text (const GArray *way)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (way->len, MOST_MOVES_TOLD); i++)
    {
      const BsCorridorAction *move = &g_array_index (way, BsCorridorAction, i);

      g_string_append (text, i > 0 ? ", " : "");
      if (move->kind == BS_ACTION_USE)
        {
          g_autofree char *name = bs_use_name (*move);

          g_string_append (text, name);
        }
      else if (move->number == 0)
        g_string_append (text, C_ ("move", "Wait"));
      else
        g_string_append_printf (text, "%s\u00A0%" G_GUINT64_FORMAT,
                                bs_direction_name (move->direction), move->number);
    }
  return g_string_free (g_string_append (text, way->len > MOST_MOVES_TOLD ? "…" : ""), FALSE);
}

char *
bs_lock_description (const BsLock *lock, BsMedium medium)
{
  if (lock->bits > 0)
    /* Translators: %s is a skill, such as “Binary to decimal”. */
    return g_strdup_printf (_ ("%s, drawn anew each time"),
                            bs_skill_name (bs_question_get_skill (lock->question)));
  if (lock->max > 0)
    /* Translators: %1$s is a conversion, such as “Binary to decimal”. */
    return g_strdup_printf (_ ("%1$s, up to %2$u"),
                            bs_skill_name (bs_question_get_skill (lock->question)), lock->max);

  g_auto (BsQuestionText) text = bs_question_text (lock->question);
  return g_strdup_printf ("%s: %s", text.prompt,
                          medium == BS_MEDIUM_EAR ? text.given.spoken : text.given.digits);
}
