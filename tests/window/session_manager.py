"""Stands in for GNOME's session manager on the tests' own bus, and prints what it is asked."""

from gi.repository import Gio, GLib

NAME = "org.gnome.SessionManager"
INTERFACE = f"""<node><interface name="{NAME}">
  <method name="Inhibit">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
  </method>
  <method name="Uninhibit"><arg type="u"/></method>
</interface></node>"""
COOKIE = 7


def on_call(_bus, _sender, _path, _interface, method, arguments, invocation):
    print(method, arguments.unpack()[-1], flush=True)
    invocation.return_value(GLib.Variant("(u)", (COOKIE,)) if method == "Inhibit" else None)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/gnome/SessionManager",
                    Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], on_call)
Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE,
                               lambda *_: print("Ready", flush=True))
GLib.MainLoop().run()
