/* Copy Result and Copy Challenge. */
#pragma once

#include "ui/shell/bs-window.h"

/* Puts @text on the clipboard and says so. NULL says that there is no result yet. */
void bs_copy_result (BsWindow *window, const char *text);
