/* The pictures of the chase. Positions are in hundredths of the view's height, like the artwork. */
#pragma once

#include "games/getaway/rules/bs-doors.h"
#include "ui/art/bs-figure.h"

/* Where feet touch the roof. */
#define BS_CHASE_GROUND 86
#define BS_CHASE_GREEN 0x57E389
#define BS_CHASE_GOLD 0xFFD23F
#define BS_CHASE_RED 0xFF6B78
#define BS_CHASE_FAINT 0xAAB5DC

/* One frame that is being drawn. */
typedef struct
{
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  int size;    /* the view's height in pixels */
  float width; /* of the view */
} BsChaseFrame;

typedef enum
{
  BS_CHASE_LEFT,
  BS_CHASE_CENTRE,
  BS_CHASE_RIGHT,
} BsChaseAlign;

/* The width of the door's sign, which is its widest part. */
float bs_chase_door_width (const BsDoor *door);

/* The city and the roof, after Snake has run @distance. Each sector has its own sky. */
void bs_chase_draw_city (const BsChaseFrame *frame, double distance, guint sector);
/* A shut door centred on @x, hovering @lift above its rest. Without @shows_number it is blank. */
void bs_chase_draw_door (const BsChaseFrame *frame, const BsDoor *door, float x, float lift,
                         gboolean shows_number);
/* The same as it bursts: @progress goes from 0 to 1. */
void bs_chase_draw_burst (const BsChaseFrame *frame, const BsDoor *door, float x, float progress);
void bs_chase_draw_figure (const BsChaseFrame *frame, BsFigure figure, float x);
/* A plate centred on @x and @y, with a tail that points down. */
void bs_chase_draw_bubble (const BsChaseFrame *frame, const char *text, float x, float y,
                           BsInk ink);
void bs_chase_draw_life (const BsChaseFrame *frame, float x, float y, gboolean is_left);

void bs_chase_draw_box (const BsChaseFrame *frame, float x, float y, float width, float height,
                        BsInk ink);
/* Bold, with its middle at height @y. */
void bs_chase_draw_text (const BsChaseFrame *frame, const char *text, float x, float y, float size,
                         BsChaseAlign align, BsInk ink);
