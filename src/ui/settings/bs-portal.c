#include "ui/settings/bs-portal.h"

#define NAME "org.freedesktop.portal.Desktop"
#define PATH "/org/freedesktop/portal/desktop"
#define INTERFACE "org.freedesktop.portal.Settings"
#define NAMESPACE "org.freedesktop.appearance"
#define REPLY_TYPE G_VARIANT_TYPE ("(a{sa{sv}})")
#define PATIENCE_MS 150
#define HIGHER_CONTRAST 1

struct _BsPortal
{
  GObject parent;

  GDBusConnection *bus;
  guint subscription;
  guint watch;
  BsColourScheme colour_scheme;
  gboolean wants_contrast;
};

G_DEFINE_FINAL_TYPE (BsPortal, bs_portal, G_TYPE_OBJECT)

static guint changed_signal;

/* Returns FALSE for a setting that we do not use. */
static gboolean
take_setting (BsPortal *self, const char *key, GVariant *value)
{
  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32))
    return FALSE;

  const guint32 number = g_variant_get_uint32 (value);
  if (g_str_equal (key, "color-scheme"))
    self->colour_scheme = number <= BS_SCHEME_LIGHT ? number : BS_SCHEME_UNSTATED;
  else if (g_str_equal (key, "contrast"))
    self->wants_contrast = number == HIGHER_CONTRAST;
  else
    return FALSE;
  return TRUE;
}

static GVariant *
make_question (void)
{
  return g_variant_new_parsed ("([%s],)", NAMESPACE);
}

static void
take_reply (BsPortal *self, GVariant *reply)
{
  g_autoptr (GVariant) namespaces = g_variant_get_child_value (reply, 0);
  g_autoptr (GVariantIter) settings = NULL;
  const char *key;
  GVariant *value;

  if (!g_variant_lookup (namespaces, NAMESPACE, "a{sv}", &settings))
    return;
  while (g_variant_iter_loop (settings, "{&sv}", &key, &value))
    take_setting (self, key, value);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_setting_changed (GDBusConnection *bus, const char *sender, const char *path,
                    const char *interface, const char *signal, GVariant *parameters, gpointer self)
{
  g_autoptr (GVariant) value = NULL;
  const char *key;

  if (!g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ssv)")))
    return;
  g_variant_get (parameters, "(&s&sv)", NULL, &key, &value);
  if (take_setting (self, key, value))
    g_signal_emit (self, changed_signal, 0);
}

static void
on_late_reply (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (BsPortal) self = data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);

  if (reply != NULL)
    take_reply (self, reply);
}

static void
ask_without_waiting (GDBusConnection *bus, const char *name, const char *owner, gpointer self)
{
  g_dbus_connection_call (bus, NAME, PATH, INTERFACE, "ReadAll", make_question (), REPLY_TYPE,
                          G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, on_late_reply,
                          g_object_ref (self));
}

BsPortal *
bs_portal_new (GDBusConnection *bus)
{
  BsPortal *self = g_object_new (BS_TYPE_PORTAL, NULL);

  if (bus == NULL)
    return self;
  self->bus = g_object_ref (bus);
  self->subscription =
      g_dbus_connection_signal_subscribe (bus, NAME, INTERFACE, "SettingChanged", PATH, NAMESPACE,
                                          G_DBUS_SIGNAL_FLAGS_NONE, on_setting_changed, self, NULL);

  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      bus, NAME, PATH, INTERFACE, "ReadAll", make_question (), REPLY_TYPE,
      G_DBUS_CALL_FLAGS_NO_AUTO_START, PATIENCE_MS, NULL, NULL);
  if (reply != NULL)
    take_reply (self, reply);
  else
    /* Just after logging in, the portal may be busy or yet to start. */
    self->watch = g_bus_watch_name_on_connection (bus, NAME, G_BUS_NAME_WATCHER_FLAGS_NONE,
                                                  ask_without_waiting, NULL, self, NULL);
  return self;
}

BsColourScheme
bs_portal_get_colour_scheme (BsPortal *self)
{
  return self->colour_scheme;
}

gboolean
bs_portal_wants_contrast (BsPortal *self)
{
  return self->wants_contrast;
}

static void
bs_portal_finalize (GObject *object)
{
  BsPortal *self = BS_PORTAL (object);

  g_clear_handle_id (&self->watch, g_bus_unwatch_name);
  if (self->bus != NULL)
    g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
  g_clear_object (&self->bus);
  G_OBJECT_CLASS (bs_portal_parent_class)->finalize (object);
}

static void
bs_portal_class_init (BsPortalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_portal_finalize;
  changed_signal = g_signal_new ("changed", BS_TYPE_PORTAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
bs_portal_init (BsPortal *self)
{
}
