/* The size, in pixels, at which the home page's artwork is rendered when the program is built. */
#pragma once

#define BS_READY_ART_SIZE 56
