/* A run up the Tower as a file, which docs/file-format.md describes. */
#pragma once

#include "games/corridor/tower/model/bs-tower.h"

GBytes *bs_tower_encode (BsTower *tower);
/* The run is resumed for @task, which may be NULL. */
BsTower *bs_tower_decode (GBytes *bytes, const BsTask *task, GError **error);

BsTower *bs_tower_load (const char *path, GError **error);
/* Whether @path is a regular file whose `format` is that of a run. It may still be invalid. */
gboolean bs_tower_file_is_meant (const char *path);
