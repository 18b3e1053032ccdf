/* One size in every unit at once, and a space to fill with pieces of that size: files on a memory
 * stick, discs under a backup, or the seconds of a download.
 *
 * Commands: size and space NUMBER UNIT; times and over 2|10; factor 1000|1024; count N; scene
 * stick|discs|download. Readings: bits (of the size), factor, count, scene. */
#pragma once

#include "quiz/rules/bs-size.h"
#include "toys/rules/bs-toy.h"

#define BS_MOST_PIECES 12

typedef enum
{
  BS_SCENE_STICK,
  BS_SCENE_DISCS,
  BS_SCENE_DOWNLOAD,
} BsStickScene;

typedef struct
{
  guint64 size; /* in bits, as is the space */
  guint64 space;
  BsUnit kilo; /* the first unit of the family on show */
  int count;
  guint scene;
} BsStick;
