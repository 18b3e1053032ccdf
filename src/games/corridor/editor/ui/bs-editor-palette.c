#include "games/corridor/editor/ui/bs-editor-palette.h"

#include <glib/gi18n.h>

#include "games/corridor/editor/ui/bs-brush-picture.h"
#include "games/corridor/rules/bs-watch.h"
#include "games/corridor/text/bs-kit-text.h"
#include "games/corridor/text/bs-tile-text.h"
#include "play/text/bs-game-text.h"
#include "text/bs-number-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-form.h"

#define PICTURE_SIZE 38
#define SHOWN_SIGNED BS_N_BASES

typedef enum
{
  WALL,
  FLOOR,
  SNAKE,
  TERMINAL,
  GUARD,
  PATROL,
  CAMERA,
  LASER,
  PAD,
  DOOR,
  GEM
} Kind;

/* A brush takes its symbol and words from its tile, unless it has its own. */
static const struct
{
  BsTile tile;
  const char *name;
  const char *description;
  const char *option; /* the action that holds it */
  guint n_options;
} kinds[BS_N_BRUSHES] = {
  [WALL] = { BS_TILE_WALL },
  [FLOOR] = { BS_TILE_FLOOR, NC_ ("brush", "Erase") },
  [SNAKE] = { .name = NC_ ("brush", "Snake"), N_ ("Moves the cell where Snake starts.") },
  [TERMINAL] = { BS_TILE_TERMINAL },
  [GUARD] = { BS_TILE_GUARD },
  [PATROL] = { .name = NC_ ("brush", "Patrol"),
               N_ ("Choose his direction, then place him. He takes a step after each move, and "
                   "sees 2 cells ahead."),
               "facing",
               BS_N_DIRECTIONS },
  [CAMERA] = { BS_TILE_CAMERA },
  [LASER] = { BS_TILE_LASER_1, NC_ ("brush", "Laser"), .option = "bit", 3 },
  [PAD] = { BS_TILE_PAD, .option = "operation", BS_PAD_SHR + 1 },
  [DOOR] = { BS_TILE_DOOR, .option = "shown", SHOWN_SIGNED + 1 },
  [GEM] = { BS_TILE_GEM },
};

static const char *
describe (Kind kind)
{
  return kinds[kind].description != NULL ? _ (kinds[kind].description)
                                         : bs_tile_description (kinds[kind].tile);
}

struct _BsEditorPalette
{
  GtkBox parent;

  GSimpleActionGroup *choices;
  guint card_bits;
  BsBrushPicture *pictures[BS_N_BRUSHES];
  GtkWidget *options[BS_N_BRUSHES];
  GtkWidget *description;
  GtkSpinButton *operand;
  GtkSpinButton *door_number;
};

G_DEFINE_FINAL_TYPE (BsEditorPalette, bs_editor_palette, GTK_TYPE_BOX)

static guint
get_choice (BsEditorPalette *self, const char *name)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (self->choices), name);

  return g_variant_get_int32 (state);
}

static void
set_choice (BsEditorPalette *self, const char *name, guint value)
{
  g_action_group_change_action_state (G_ACTION_GROUP (self->choices), name,
                                      g_variant_new_int32 ((int) value));
}

static BsBrush
brush_of (BsEditorPalette *self, Kind kind)
{
  const guint option = kinds[kind].option != NULL ? get_choice (self, kinds[kind].option) : 0;
  const guint mask = (1U << self->card_bits) - 1;

  switch (kind)
    {
    case SNAKE:
      return (BsBrush){ BS_DRAFT_SNAKE };
    case PATROL:
      return (BsBrush){ BS_PATROL_SYMBOLS[option] };
    case LASER:
      return (BsBrush){ bs_tiles[BS_TILE_LASER_1 + option].symbol };
    case PAD:
      return (BsBrush){ .entry = { BS_TILE_PAD, option,
                                   bs_pad_has_operand (option)
                                       ? gtk_spin_button_get_value_as_int (self->operand) & mask
                                       : 0 } };
    case DOOR:
      return (
          BsBrush){ .entry = { BS_TILE_DOOR,
                               .value = gtk_spin_button_get_value_as_int (self->door_number) & mask,
                               .shown = option == SHOWN_SIGNED ? BS_BASE_DEC : option,
                               .is_signed = option == SHOWN_SIGNED } };
    default:
      return (BsBrush){ bs_tiles[kinds[kind].tile].symbol };
    }
}

static void
update (BsEditorPalette *self)
{
  const Kind chosen = get_choice (self, "kind");
  const int size = 1 << self->card_bits;
  const int least = get_choice (self, "shown") == SHOWN_SIGNED ? -size / 2 : 0;

  gtk_spin_button_set_range (self->operand, 0, size - 1);
  gtk_spin_button_set_range (self->door_number, least, least + size - 1);
  gtk_widget_set_sensitive (GTK_WIDGET (self->operand),
                            bs_pad_has_operand (get_choice (self, "operation")));
  gtk_label_set_text (GTK_LABEL (self->description), bs_editor_palette_get_description (self));
  for (Kind kind = 0; kind < BS_N_BRUSHES; kind++)
    {
      bs_brush_picture_show (self->pictures[kind], brush_of (self, kind), self->card_bits);
      if (self->options[kind] != NULL)
        gtk_widget_set_visible (self->options[kind], kind == chosen);
    }
}

void
bs_editor_palette_follow (BsEditorPalette *self, const BsDraft *draft)
{
  if (self->card_bits == draft->kit.card_bits)
    return;
  self->card_bits = draft->kit.card_bits;
  update (self);
}

BsBrush
bs_editor_palette_get_brush (BsEditorPalette *self)
{
  /* A number may have been typed and not entered. */
  gtk_spin_button_update (self->operand);
  gtk_spin_button_update (self->door_number);
  return brush_of (self, get_choice (self, "kind"));
}

void
bs_editor_palette_choose (BsEditorPalette *self, guint kind)
{
  set_choice (self, "kind", kind);
}

void
bs_editor_palette_cycle (BsEditorPalette *self)
{
  const Kind kind = get_choice (self, "kind");

  if (kinds[kind].option != NULL)
    set_choice (self, kinds[kind].option,
                (get_choice (self, kinds[kind].option) + 1) % kinds[kind].n_options);
}

void
bs_editor_palette_adjust (BsEditorPalette *self, int amount)
{
  const Kind kind = get_choice (self, "kind");
  GtkSpinButton *number = kind == PAD ? self->operand : self->door_number;

  if (kind == PAD || kind == DOOR)
    gtk_spin_button_set_value (number, gtk_spin_button_get_value (number) + amount);
}

const char *
bs_editor_palette_get_description (BsEditorPalette *self)
{
  return describe (get_choice (self, "kind"));
}

/* Choices for @action, whose values count from 0. */
static GtkWidget *
make_choices (const char *title, const char *action, const char *const *labels)
{
  char values[BS_N_BRUSHES][12];
  BsChoice choices[BS_N_BRUSHES + 1] = { 0 };

  for (guint i = 0; labels[i] != NULL; i++)
    {
      g_snprintf (values[i], sizeof values[i], "%u", i);
      choices[i] = (BsChoice){ labels[i], values[i] };
    }
  return bs_choices_new (title, action, choices);
}

static GtkWidget *
make_brushes (BsEditorPalette *self)
{
  const char *names[BS_N_BRUSHES + 1] = { 0 };

  for (Kind kind = 0; kind < BS_N_BRUSHES; kind++)
    names[kind] = kinds[kind].name != NULL ? g_dpgettext2 (NULL, "brush", kinds[kind].name)
                                           : bs_tile_name (kinds[kind].tile);

  GtkWidget *row = bs_styled (make_choices (_ ("Brush"), "brush.kind", names), "tools");
  GtkWidget *button = gtk_widget_get_first_child (row);

  gtk_box_set_homogeneous (GTK_BOX (row), TRUE);
  for (Kind kind = 0; kind < BS_N_BRUSHES; kind++, button = gtk_widget_get_next_sibling (button))
    {
      GtkWidget *face = bs_column_new (1);
      GtkWidget *overlay = bs_add (face, gtk_overlay_new ());
      GtkWidget *key = bs_label_new ((char[]){ BS_BRUSH_KEYS[kind], '\0' }, "tiny");

      self->pictures[kind] = bs_brush_picture_new (PICTURE_SIZE);
      gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (self->pictures[kind]));
      gtk_widget_set_valign (key, GTK_ALIGN_START);
      gtk_overlay_add_overlay (GTK_OVERLAY (overlay), key);
      bs_add (face, bs_centred (bs_label_new (names[kind], "small")));
      gtk_button_set_child (GTK_BUTTON (button), face);
      bs_set_accessible_description (button, describe (kind));
    }
  return row;
}

static GtkWidget *
add_options (BsEditorPalette *self, GtkWidget *line, Kind kind, const char *title,
             const char *const *labels)
{
  g_autofree char *action = g_strconcat ("brush.", kinds[kind].option, NULL);

  self->options[kind] = bs_add (line, bs_row_new (8));
  gtk_widget_set_valign (self->options[kind], GTK_ALIGN_CENTER);
  GtkWidget *button = gtk_widget_get_first_child (
      bs_add (self->options[kind], make_choices (title, action, labels)));
  for (guint i = 0; kind == PAD && button != NULL;
       i++, button = gtk_widget_get_next_sibling (button))
    {
      bs_set_tooltip (button, bs_pad_effect_text (i));
      bs_set_accessible_description (button, bs_pad_effect_text (i));
    }
  return self->options[kind];
}

static GtkSpinButton *
add_number (BsEditorPalette *self, GtkWidget *options, const char *name)
{
  GtkWidget *spin = bs_add (options, gtk_spin_button_new_with_range (0, G_MAXUINT8, 1));

  /* Pads and doors start with the same number, so that the first pad opens the first door. */
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), 3);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 4);
  bs_set_tooltip (spin, name);
  bs_set_accessible_name (spin, name);
  /* The tooltip would be read as well. */
  bs_set_accessible_description (spin, "");
  g_signal_connect_object (spin, "value-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_SPIN_BUTTON (spin);
}

static void
add_line (BsEditorPalette *self)
{
  GtkWidget *line = bs_add (GTK_WIDGET (self), bs_styled (bs_row_new (10), "options"));

  self->description = bs_add (line, bs_paragraph_new (NULL, "small"));
  gtk_widget_set_hexpand (self->description, TRUE);
  add_options (self, line, PATROL, _ ("Facing"),
               (const char *[]){ bs_direction_name (BS_UP), bs_direction_name (BS_DOWN),
                                 bs_direction_name (BS_LEFT), bs_direction_name (BS_RIGHT), NULL });
  add_options (self, line, LASER, _ ("Bit"), (const char *[]){ "1", "2", "4", NULL });
  self->operand = add_number (
      self,
      add_options (
          self, line, PAD, _ ("Operation"),
          /* Translators: these two shift the bits of a card by one place. Keep them short. */
          (const char *[]){ "AND", "OR", "XOR", C_ ("pad", "Add"), "NOT", C_ ("pad", "Shift ◀"),
                            C_ ("pad", "Shift ▶"), NULL }),
      _ ("The pad’s number, in decimal"));
  self->door_number = add_number (
      self,
      add_options (self, line, DOOR, _ ("Written in"),
                   (const char *[]){ bs_base_tag (BS_BASE_BIN), bs_base_tag (BS_BASE_OCT),
                                     bs_base_tag (BS_BASE_DEC), bs_base_tag (BS_BASE_HEX),
                                     C_ ("door’s number", "signed"), NULL }),
      _ ("The door’s number, in decimal"));
}

static void
bs_editor_palette_finalize (GObject *object)
{
  g_object_unref (BS_EDITOR_PALETTE (object)->choices);
  G_OBJECT_CLASS (bs_editor_palette_parent_class)->finalize (object);
}

static void
bs_editor_palette_class_init (BsEditorPaletteClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_editor_palette_finalize;
}

static void
bs_editor_palette_init (BsEditorPalette *self)
{
  static const GActionEntry entries[] = { { "kind", NULL, "i", "0" },
                                          { "facing", NULL, "i", "3" },
                                          { "bit", NULL, "i", "0" },
                                          { "operation", NULL, "i", "1" },
                                          { "shown", NULL, "i", "2" } };

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  self->card_bits = 4;
  self->choices = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->choices), entries, G_N_ELEMENTS (entries),
                                   NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "brush", G_ACTION_GROUP (self->choices));
  bs_add (bs_styled (GTK_WIDGET (self), "palette"), make_brushes (self));
  add_line (self);
  g_signal_connect_object (self->choices, "action-state-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  update (self);
}
