"""The harness's end of probe/, the library that is preloaded into the program."""

import os
import socket

import gi
from gi.repository import Gio, GLib

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402

ACCESSIBLE = "org.a11y.atspi.Accessible"
PROPERTIES = "org.freedesktop.DBus.Properties"
FIELDS = 8  # for each node, as probe/probe.h lists them
ROLES = {int(role): Atspi.role_get_name(role) for role in Atspi.Role.__enum_values__.values()}

# In milliseconds. A button that is activated without the pointer acts after 250.
HORIZON = 260
THREAD_WORK = 200


class Ended(Exception):
    """The program ended before it could answer."""


class Node:
    """An accessible object. Its name, role, text and states are as they were when it was found."""

    def __init__(self, bus, parent, type_name, program, path, role, states, name, text):
        self._bus, self._program, self._states = bus, program, states
        self.parent, self.path, self.name, self.text = parent, path, name, text
        self.role = ROLES.get(int(role), role)
        self.type_name = type_name
        self.children = []

    def __repr__(self):
        return f"{self.role}: {self.name!r} {self.text[:200]!r}"

    def is_named(self):
        """GTK 4.8 names a widget by its type if it has no name of its own."""
        return self.name not in ("", self.type_name)

    def lacks_role(self):
        """And needs one. A window has one later on, and the print dialog is GTK's own affair."""
        return (self.role == "filler" and self.is_named() and self.parent.parent is not None
                and self.type_name != "GtkPrinterOptionWidget")

    def descendants(self):
        """In the order of reading."""
        found, waiting = [], self.children[::-1]
        while waiting:
            found.append(waiting.pop())
            waiting += found[-1].children[::-1]
        return found

    def has_state(self, state):
        """As AT-SPI names them: "focused", "checked", "sensitive"."""
        return bool(int(self._states) >> getattr(Atspi.StateType, state.upper()) & 1)

    def call(self, interface, method, signature="()", *arguments):
        """Over the accessibility bus, as a screen reader would. Gives the results."""
        return self._bus.call_sync(self._program, self.path, interface, method,
                                   GLib.Variant(signature, arguments), None, 0, GLib.MAXINT)

    def implements(self, interface):
        return "org.a11y.atspi." + interface in self.call(ACCESSIBLE, "GetInterfaces")[0]

    @property
    def description(self):
        """As it is now."""
        return self.call(PROPERTIES, "Get", "(ss)", ACCESSIBLE, "Description")[0]


class Probe:
    """Each request is answered only when the program is at rest: see probe/rest.c."""

    def __init__(self, session_bus, patience):
        address, = session_bus.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                         "GetAddress", None, None, 0, -1)
        flags = Gio.DBusConnectionFlags
        self._bus = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)
        self._socket, self.far_end = socket.socketpair()
        self._socket.settimeout(patience)
        self._replies = self._socket.makefile("rb")
        self._last_reply, self._root = None, None
        self.names_without_role = set()
        self.patience = HORIZON, THREAD_WORK

    def environment(self):
        return {"LD_PRELOAD": os.environ["UPSTAR_PROBE"],
                "UPSTAR_PROBE_SOCKET": str(self.far_end.fileno())}

    def close(self):
        self._replies.close()
        self._socket.close()
        self._bus.close_sync()

    def _ask(self, verb, path="", horizon=0):
        usual_horizon, thread_work = self.patience
        request = f"{verb} {max(horizon, usual_horizon)} {thread_work} {path}\n"
        try:
            self._socket.sendall(request.encode())
            if length := self._replies.read(4):
                return self._replies.read(int.from_bytes(length, "big")).decode()
        except ConnectionError:
            pass
        raise Ended

    def follow(self):
        """Waits out the effects of a step that has just been taken."""
        self._ask("follow")

    def rest(self, horizon=0):
        """Lets the timers run that are due within so many milliseconds."""
        self._ask("rest", horizon=horizon)

    def locate(self, node):
        """Its x, y, width and height in its window, if it is on show."""
        return tuple(map(int, self._ask("locate", node.path).split()))

    def tree(self):
        """The application's node, whose children are its windows."""
        reply = self._ask("describe")
        if reply != self._last_reply:
            fields = reply.split("\0")
            ancestors = [Node(self._bus, None, "", "", "", Atspi.Role.APPLICATION, 0, "", "")]
            for i in range(0, len(fields) - 1, FIELDS):
                del ancestors[int(fields[i]) + 1:]
                node = Node(self._bus, ancestors[-1], *fields[i + 1:i + FIELDS])
                node.parent.children.append(node)
                ancestors.append(node)
                if node.lacks_role():
                    self.names_without_role.add(f"{node.name} ({node.type_name})")
            self._last_reply, self._root = reply, ancestors[0]
        return self._root
