/* Milestones record the events of an assignment, such as opening or finishing a test. */
#pragma once

#include "play/model/bs-result.h"

/* @key is the assignment's. */
BsResult *bs_milestone_new (const char *key, BsMilestone milestone);
guint bs_milestones_count (const GPtrArray *results, const char *key, BsMilestone milestone);

/* Those of the BsResults in @results that their owner may see: neither milestones, nor the work on
 * a test whose verdicts are still held back. */
GPtrArray *bs_results_list_released (const GPtrArray *results);
