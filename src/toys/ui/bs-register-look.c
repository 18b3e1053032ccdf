/* The register, and the wheel that stands beside a register of four bits. */

#include "toys/ui/bs-toy-bits.h"
#include "toys/ui/bs-toy-parts.h"
#include "toys/ui/bs-toy-view.h"
#include "toys/ui/bs-wheel.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

static const struct
{
  const char *part;
  const char *label;
  const char *command;
} buttons[] = {
  { "add", NC_ ("toy", "−1"), "add -1" },
  { "add", NC_ ("toy", "+1"), "add 1" },
  { "not", NC_ ("toy", "Invert"), "not" },
  { "left", NC_ ("toy", "Shift Left"), "left" },
  { "right", NC_ ("toy", "Shift Right"), "right" },
  { "arithmetic", NC_ ("toy", "Arithmetic Shift"), "arithmetic" },
  { "rotate", NC_ ("toy", "Rotate Left"), "rotate-left" },
  { "rotate", NC_ ("toy", "Rotate Right"), "rotate-right" },
  { "width", NC_ ("toy", "One Bit Less"), "narrower" },
  { "width", NC_ ("toy", "One Bit More"), "wider" },
};

static const struct
{
  const char *name;
  const char *title;
  BsReadingStyle style;
} tiles[] = {
  { "unsigned", NC_ ("toy", "unsigned") },
  { "signed", NC_ ("toy", "signed") },
  { "ones", NC_ ("toy", "ones’ complement") },
  { "magnitude", NC_ ("toy", "sign and magnitude") },
  { "octal", NC_ ("toy", "octal"), BS_READING_DIGITS },
  { "hex", NC_ ("toy", "hex"), BS_READING_DIGITS },
  { "bcd", NC_ ("toy", "BCD"), BS_READING_DIGITS },
  { "fixed", NC_ ("toy", "fixed point") },
  { "character", NC_ ("toy", "character"), BS_READING_TEXT },
  { "patterns", NC_ ("toy", "patterns") },
  { "smallest", NC_ ("toy", "smallest") },
  { "largest", NC_ ("toy", "largest") },
};

#define BUTTONS_ON_A_SHELF 5

static void
add_switches (BsToy *toy, GtkWidget *column)
{
  GtkWidget *row = bs_toy_add_shelf (column);
  const char *fallen = C_ ("toy", "Fell off");
  GtkWidget *ends[] = {
    bs_toy_bits_new (toy, (BsToyBitsOptions){ "fallen-left", fallen, .is_read_only = TRUE }),
    bs_toy_bits_new (toy, (BsToyBitsOptions){ "fallen-right", fallen, .is_read_only = TRUE }),
  };

  bs_add (row, ends[0]);
  bs_add (row, bs_toy_bits_new (toy, (BsToyBitsOptions){ "bits", C_ ("toy", "Bits") }));
  bs_add (row, ends[1]);
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    bs_styled (bs_toy_optional (toy, "fallen", ends[i]), "fallen");
  bs_add (column, bs_toy_optional (toy, "sum",
                                   bs_styled (bs_toy_label_new (toy, "sum", C_ ("toy", "Value"),
                                                                BS_READING_NUMBER),
                                              "toy-sum")));
}

static void
add_buttons (BsToy *toy, GtkWidget *column)
{
  GtkWidget *shelf = NULL;
  guint count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    if (bs_toy_shows (toy, buttons[i].part))
      {
        if (count++ % BUTTONS_ON_A_SHELF == 0)
          shelf = bs_toy_add_shelf (column);
        bs_add (shelf, bs_toy_button_new (toy, g_dpgettext2 (NULL, "toy", buttons[i].label), NULL,
                                          buttons[i].command));
      }
}

static void
build_register (BsToy *toy, GtkWidget *column)
{
  add_switches (toy, column);
  add_buttons (toy, column);

  GtkWidget *shelf = bs_toy_add_shelf (column);
  for (guint i = 0; i < G_N_ELEMENTS (tiles); i++)
    bs_toy_add_tile (toy, shelf, tiles[i].name, g_dpgettext2 (NULL, "toy", tiles[i].title),
                     tiles[i].style);
  if (bs_toy_shows (toy, "weigh"))
    bs_add (column, bs_toy_choices_new (toy, "weigh", C_ ("toy", "Place values"),
                                        (BsChoice[]){ { C_ ("toy", "unsigned"), "'unsigned'" },
                                                      { C_ ("toy", "signed"), "'signed'" },
                                                      { C_ ("toy", "fixed point"), "'fixed'" },
                                                      { C_ ("toy", "octal"), "'octal'" },
                                                      { C_ ("toy", "hex"), "'hex'" },
                                                      { C_ ("toy", "BCD"), "'bcd'" },
                                                      { NULL } }));
}

static void
build_wheel (BsToy *toy, GtkWidget *column)
{
  GtkWidget *row = bs_toy_add_shelf (column);

  bs_add (row, bs_wheel_new (toy));

  GtkWidget *side = bs_add (row, bs_column_new (14));
  gtk_widget_set_valign (side, GTK_ALIGN_CENTER);
  add_switches (toy, side);
  add_buttons (toy, side);

  GtkWidget *inverse =
      bs_add (side, bs_toy_optional (toy, "inverse", bs_styled (bs_column_new (0), "toy-inverse")));
  bs_add (inverse, bs_toy_label_new (toy, "inverse-bits", NULL, BS_READING_NUMBER));
  bs_add (inverse, bs_toy_label_new (toy, "inverse-values", _ ("The number and its inverse"),
                                     BS_READING_NUMBER));
  if (bs_toy_shows (toy, "weigh"))
    bs_add (column,
            bs_toy_choices_new (toy, "weigh", C_ ("toy", "Place values"),
                                (BsChoice[]){ { C_ ("toy", "unsigned"), "'unsigned'" },
                                              { C_ ("toy", "two’s complement"), "'signed'" },
                                              { C_ ("toy", "ones’ complement"), "'ones'" },
                                              { C_ ("toy", "sign and magnitude"), "'magnitude'" },
                                              { NULL } }));
}

const BsToyLook bs_register_toy_look = {
  &bs_register_toy,    "101",
  N_ ("The register"), N_ ("The same switches, read in every way at once."),
  build_register,
};

const BsToyLook bs_wheel_toy_look = {
  &bs_wheel_toy,    "−1",
  N_ ("The wheel"), N_ ("Sixteen patterns in a ring: overflow, and why all ones is −1."),
  build_wheel,
};
