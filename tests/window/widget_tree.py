"""Searches a program's accessible tree, asking about a whole level of it at once.

pyatspi makes several round trips for each widget, which on a busy machine takes seconds.
"""

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
GET_CHILDREN = (ACCESSIBLE, "GetChildren", None)
GET_NAME = ("org.freedesktop.DBus.Properties", "Get", GLib.Variant("(ss)", (ACCESSIBLE, "Name")))
GET_ROLE = (ACCESSIBLE, "GetRole", None)
GET_STATE = (ACCESSIBLE, "GetState", None)
FOCUSABLE = 1 << 11  # in the first word of a state


def candidates(parent, index):
    """Asked for one child, a GtkStack gives a page that wraps it, and counts hidden ones too."""
    yield parent.getChildAtIndex(index)
    for page in parent:
        yield page
        if page is not None:
            yield page.getChildAtIndex(0)


class WidgetTree:
    def __init__(self, session_bus, root):
        address, = session_bus.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                         "GetAddress", None, None, 0, -1)
        flags = Gio.DBusConnectionFlags
        self._bus = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)
        self._program = root.app.bus_name
        self._nodes = {root.path: root}
        self._places = {}  # for each path, its parent's and its index there

    def _ask_all(self, paths, question):
        """The answer for each path. Raises LookupError if a widget has gone."""
        replies = {}

        def on_reply(bus, result, path):
            replies[path] = result
        for path in paths:
            self._bus.call(self._program, path, *question, None, 0, -1, None, on_reply, path)
        while len(replies) < len(set(paths)):
            GLib.MainContext.default().iteration(True)
        try:
            return {path: self._bus.call_finish(replies[path])[0] for path in replies}
        except GLib.Error as error:
            raise LookupError(error) from error

    def _paths_below(self, top):
        """In the order of reading."""
        children = {}
        level = [top]
        while level:
            for parent, found in self._ask_all(level, GET_CHILDREN).items():
                children[parent] = [path for _, path in found]
                self._places.update((path, (parent, i)) for i, path in enumerate(children[parent]))
            level = [path for parent in level for path in children[parent]]

        def below(parent):
            for path in children[parent]:
                yield path
                yield from below(path)
        return list(below(top))

    def _node(self, path):
        if path not in self._nodes:
            parent, index = self._places[path]
            for node in candidates(self._node(parent), index):
                if node is not None and node.path == path:
                    self._nodes[path] = node
                    break
        return self._nodes[path]

    def search(self, top, test_name, test_role=None):
        """Yields the pyatspi nodes below `top` whose name and role number pass the tests."""
        paths = self._paths_below(top.path)
        names = self._ask_all(paths, GET_NAME)
        paths = [path for path in paths if test_name(names[path])]
        if test_role:
            roles = self._ask_all(paths, GET_ROLE)
            paths = [path for path in paths if test_role(roles[path])]
        return map(self._node, paths)

    def survey(self, top):
        """For each widget below `top`, in the order of reading: its role number, whether it can
        take the focus, and the names of its ancestors and then itself."""
        paths = self._paths_below(top.path)
        names, roles, states = (self._ask_all(paths, question)
                                for question in (GET_NAME, GET_ROLE, GET_STATE))
        lines = {top.path: ()}
        for path in paths:
            lines[path] = (*lines[self._places[path][0]], names[path])
        return [(roles[path], bool(states[path][0] & FOCUSABLE), lines[path]) for path in paths]
