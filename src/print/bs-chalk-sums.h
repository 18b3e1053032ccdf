/* The methods that go to or from decimal. Each is drawn downwards from 0, centred on 0, and
 * returns how far down it reaches. */
#pragma once

#include "print/bs-sketch.h"

double bs_chalk_powers (BsSketch *sketch, guint64 value, BsBase from);
double bs_chalk_divisions (BsSketch *sketch, guint64 value, BsBase to);
double bs_chalk_weighings (BsSketch *sketch, guint64 value, BsBase to);
