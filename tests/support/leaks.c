#include "support/leaks.h"

#include <dlfcn.h>
#include <glib.h>

/* A fatal critical ends with a trap, and its stack says whose fault it is. */
const char *
__asan_default_options (void)
{
  return "handle_sigtrap=1";
}

const char *
__lsan_default_options (void)
{
  return "print_suppressions=0";
}

/* Fontconfig keeps offsets in place of pointers, so its caches pass for leaks. GTK 4.8 loses the
 * layout of a menu that cannot open because another program holds the pointer. */
const char *
__lsan_default_suppressions (void)
{
  return "leak:libfontconfig.so\n"
         "leak:gdk_popup_layout_new\n";
}

#ifdef __SANITIZE_ADDRESS__

#include <sanitizer/lsan_interface.h>

#define QUARK_BLOCK (2048 * sizeof (char *))

static _Thread_local volatile gboolean is_outside_glib;

void __sanitizer_malloc_hook (const volatile void *block, size_t size);

/* GLib's own has no frame pointer, so a report would stop short of the caller. */
gpointer
g_malloc0 (gsize n_bytes)
{
  if (n_bytes == 0)
    return NULL;

  is_outside_glib = TRUE;

  gpointer memory = calloc (1, n_bytes);
  is_outside_glib = FALSE;
  g_assert_nonnull (memory);
  return memory;
}

gpointer
g_malloc (gsize n_bytes)
{
  return g_malloc0 (n_bytes);
}

/* GLib's table of quarks grows by one block at a time, and each table that it outgrows is leaked on
 * purpose. GLib's own calls do not come through the functions above. */
void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  if (size > 0 && size % QUARK_BLOCK == 0 && !is_outside_glib)
    __lsan_ignore_object ((const void *) block);
}

/* Keeps Mesa's driver loaded: once it is gone, what its own variables point to passes for leaks. */
int
dlclose (void *handle)
{
  return 0;
}

#endif
