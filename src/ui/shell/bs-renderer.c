#include "ui/shell/bs-renderer.h"

#include "bs-config.h"

#include <gtk/gtk.h>

#define DEVICES "/sys/class/drm"

static gboolean
is_real_gpu (const char *node)
{
  /* Virtual machines have these, and mostly no acceleration behind them. */
  static const char *const emulated[] = { "virtio-pci", "virtio_gpu", "virtio-mmio", "vmwgfx",
                                          "qxl",        "vgem",       "vkms",        NULL };
  g_autofree char *device = g_build_filename ("/dev/dri", node, NULL);
  g_autofree char *link = g_build_filename (DEVICES, node, "device", "driver", NULL);
  g_autofree char *target = g_file_read_link (link, NULL);
  g_autofree char *driver = target != NULL ? g_path_get_basename (target) : NULL;

  return driver != NULL && !g_strv_contains (emulated, driver)
         && g_file_test (device, G_FILE_TEST_EXISTS);
}

static gboolean
has_gpu (void)
{
  const char *display = g_getenv ("DISPLAY");
  const gboolean is_remote =
      g_getenv ("WAYLAND_DISPLAY") == NULL && display != NULL && *display != ':';
  g_autoptr (GDir) devices = g_dir_open (DEVICES, 0, NULL);

  if (devices == NULL || is_remote || g_getenv ("LIBGL_ALWAYS_SOFTWARE") != NULL)
    return FALSE;
  for (const char *node; (node = g_dir_read_name (devices)) != NULL;)
    if (g_str_has_prefix (node, "renderD") && is_real_gpu (node))
      return TRUE;
  return FALSE;
}

static void
add_switches (const char *variable, const char *switches)
{
  g_autofree char *value = g_strjoin (",", switches, g_getenv (variable), NULL);

  g_setenv (variable, value, TRUE);
}

void
bs_renderer_choose (void)
{
  /* The bundle's GTK may be years newer than the system's graphics drivers. */
  if (g_getenv ("GSK_RENDERER") == NULL && (BS_IS_BUNDLE || !has_gpu ()))
    g_setenv ("GSK_RENDERER", "cairo", TRUE);
  if (g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") != 0)
    return;

  /* GDK would still initialise GL. The variable that prevents this changed in GTK 4.16. */
  if (gtk_check_version (4, 16, 0) == NULL)
    add_switches ("GDK_DISABLE", "gl,vulkan");
  else
    add_switches ("GDK_DEBUG", "gl-disable");
}
