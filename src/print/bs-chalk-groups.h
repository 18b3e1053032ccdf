/* Groups of bits: one row of bits, with the given digits above it and those of the answer below. */
#pragma once

#include "print/bs-sketch.h"

/* Draws downwards from 0, centred on 0, and returns how far down it reaches. */
double bs_chalk_bit_groups (BsSketch *sketch, BsQuestion question);
