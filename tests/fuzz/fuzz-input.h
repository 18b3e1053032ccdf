/* libFuzzer's entry point, which the replay of the corpus shares. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Aborts if the input breaks a promise of one of the readers. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
