/* One suggestion being worked out on another thread. */
#pragma once

#include "play/rules/bs-position.h"

typedef struct _BsSearchTask BsSearchTask;

/* As from bs_position_suggest(). @next lasts as long as the task. */
typedef void (*BsSearchTaskFunc) (BsPosition *next, BsRefusal refusal, gpointer data);

/* Calls @done from the main context, no sooner than @pause_ms from now. */
BsSearchTask *bs_search_task_new (BsPosition *position, guint pause_ms, BsSearchTaskFunc done,
                                  gpointer data);
/* Ends the pause. */
void bs_search_task_hurry (BsSearchTask *self);
/* Cancels the search; @done is not called afterwards. It may be used from within @done. */
void bs_search_task_free (BsSearchTask *self);
