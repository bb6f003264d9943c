"""Drives the real window: finds widgets as a screen reader would, and clicks and types through X.

Start a script that uses it with tests/window/run. A step returns, and a widget is read or aimed
at, only when the program is at rest: it has handled its input, finished short work and drawn the
result. So a step needs no wait after it, and an expectation is of the state that the step left.
"""

import contextlib
import functools
import math
import os
import pathlib
import subprocess
import tempfile
import time
import unittest

from gi.repository import Gio, GLib

import display
import leaks
from display import xdotool
from probe import PROPERTIES, Ended, Probe

APP_ID = "org.upstar.Upstar"
APP_PATH = "/org/upstar/Upstar"
OTHER_GTK = os.environ.get("UPSTAR_GTK")
PATIENCE = float(os.environ.get("UPSTAR_PATIENCE", 60))

# In milliseconds
FRAME = 20
DOUBLE_CLICK = 400
LONG_PAUSE = 1000  # as before the computer's move, or between two messages

DOUBLE_CLICK_PIXELS = 10
MOST_TABS = 50


def wait_for(condition, what, pause=lambda: None):
    """Returns the first true result of condition(). `what` is a text, or gives one, for failure."""
    deadline = time.monotonic() + PATIENCE
    delay = 0.001
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            result = condition()
        except (GLib.Error, LookupError):  # a widget has gone, or has yet to come
            result = None
        if result:
            return result
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(delay)
        delay = min(2 * delay, 0.2)
        pause()


@functools.cache
def gtk_is_before(version):
    path = {"PKG_CONFIG_PATH": OTHER_GTK + "/lib/pkgconfig"} if OTHER_GTK else {}
    found = subprocess.check_output(["pkg-config", "--modversion", "gtk4"], env=os.environ | path)
    return [*map(int, found.split(b"."))] < [*map(int, version.split("."))]


def window_titled(title):
    """Its id, or "" if no such window is on show."""
    return xdotool("search", "--onlyvisible", "--name", f"^{title}$")


def has(*words):
    """This and the next give a test of a name or a text."""
    return lambda text: all(word in text for word in words)


def starting(words):
    return lambda text: text.startswith(words)


def is_name(target):
    return isinstance(target, str) or callable(target)


def is_actionable(node):
    return node.role != "label" and node.implements("Action")


class App:
    """One run of the program, with warnings fatal and a home folder of its own.

    A `target` is an accessible name, a node from find(), or a point (x, y) of the window.
    `settings` maps keys of the schema to values in GVariant text, or to None for the default.
    Without `motion`, the desktop asks for no animations.
    """

    def __init__(self, *arguments, size=(1200, 760), dark=False, settings=None, home=None,
                 motion=False):
        self._scratch = tempfile.TemporaryDirectory()
        self.home = str(home or self._scratch.name)
        self._log = tempfile.TemporaryFile("w+")
        self._has_exited = False
        self._last_click = None
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self._probe = Probe(self.bus, 10 * PATIENCE)  # whole stacks make a step that much slower
        self._write_desktop_settings(motion)
        self._write_settings({
            "window-width": size[0],
            "window-height": size[1],
            "colour-scheme": "'dark'" if dark else "'light'",
            "message-time": 0,  # so that a slow test cannot miss a toast
            "opponent": "'perfect'",
            **(settings or {}),
        })
        display.rest_pointer()
        with self._probe.far_end as far_end:
            self.process = subprocess.Popen(
                [os.environ["UPSTAR"], *arguments], pass_fds=[far_end.fileno()],
                cwd=self.home, env=self._environment(), stdout=self._log, stderr=self._log)
        try:
            self.wait_for(lambda: self.root.children, "the program to start")
            self.window = self.wait_for(self._find_window, "the window to open")
            self.focus(self.window)
        except BaseException:
            self.kill()
            self._scratch.cleanup()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def _environment(self):
        inherited = {k: v for k, v in os.environ.items() if not k.endswith("_HOME")}
        if OTHER_GTK:
            inherited["LD_LIBRARY_PATH"] = OTHER_GTK + "/lib"
        no_gl = {"GDK_DEBUG": "gl-disable"} if gtk_is_before("4.16") else {"GDK_DISABLE": "gl"}
        return dict(
            inherited, HOME=self.home, XDG_CACHE_HOME=os.environ["HOME"] + "/.cache",
            GSETTINGS_BACKEND="keyfile", GSK_RENDERER="cairo",
            G_DEBUG="fatal-warnings", XDG_CONFIG_DIRS=self._scratch.name + "/desktop",
            **no_gl, **leaks.environment(), **self._probe.environment())

    def _write_desktop_settings(self, motion):
        folder = pathlib.Path(self._scratch.name, "desktop/gtk-4.0")
        folder.mkdir(parents=True)
        (folder / "settings.ini").write_text(
            f"[Settings]\ngtk-enable-animations={int(motion)}\ngtk-cursor-blink=false\n")

    def _write_settings(self, settings):
        folder = os.path.join(self.home, ".config/glib-2.0/settings")
        os.makedirs(folder, exist_ok=True)
        with open(os.path.join(folder, "keyfile"), "w") as file:
            file.write(f"[{APP_PATH[1:]}]\n")
            file.writelines(f"{key}={value}\n" for key, value in settings.items()
                            if value is not None)

    def _find_window(self):
        found = xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()
        return found[0] if found else None

    def log(self):
        """What the program has printed."""
        self._log.seek(0)
        return self._log.read()

    @contextlib.contextmanager
    def _running(self):
        try:
            yield
        except Ended:
            status = self.process.wait(PATIENCE)
            raise AssertionError(f"ended with status {status}\n{self.log()}") from None

    def rest(self, milliseconds=0):
        """Waits until the program is at rest, with no timer due in that time."""
        with self._running():
            self._probe.rest(milliseconds)

    def _follow(self):
        """Ends each step. The step may have been to quit."""
        with contextlib.suppress(Ended):
            self._probe.follow()

    @contextlib.contextmanager
    def hurrying(self):
        """A block whose steps wait for the next frame, but for no answer and no other timer."""
        before = self._probe.patience
        self._probe.patience = FRAME, 0
        try:
            yield
        finally:
            self._probe.patience = before

    def wait_for(self, condition, what):
        """As wait_for(), but fails at once if the program has ended."""
        with self._running():
            return wait_for(condition, what, lambda: self._probe.rest(LONG_PAUSE))

    def kill(self):
        """Ends the program as a crash would."""
        self.process.kill()
        self.process.wait()
        self._log.close()
        self._probe.close()
        wait_for(lambda: not self._has_bus_name(), "the bus name to be free")

    def close(self):
        """Ends the program, if need be by force. Fails if it has crashed."""
        if not self._log.closed:
            status, log = self.process.poll(), self.log()
            self.kill()
            self._scratch.cleanup()
            assert not status or self._has_exited, f"ended with status {status}\n{log}"
        self._scratch.cleanup()
        unheard = gtk_is_before("4.12") and self._probe.names_without_role
        assert not unheard, f"current GTK drops the names {unheard}, whose widgets have no role"

    def wait_for_exit(self):
        """Waits for the program to end by itself, without fault. Gives what it printed."""
        status, log = self.process.wait(PATIENCE), self.log()
        self._has_exited = True
        if leaks.is_reported(log):
            leaks.check(log)
        else:
            assert status == 0, log
        return leaks.without_report(log)

    def quit(self):
        self.action("app.quit")
        return self.wait_for_exit()

    def _has_bus_name(self):
        bus = "org.freedesktop.DBus"
        return self.bus.call_sync(bus, "/org/freedesktop/DBus", bus, "NameHasOwner",
                                  GLib.Variant("(s)", (APP_ID,)), None, 0, -1)[0]

    # Finding and reading

    @property
    def root(self):
        """The application's node as it is now. Its children are the windows."""
        with self._running():
            return self._probe.tree()

    def now(self, target):
        """The node for a name, or a node as it is now. Raises LookupError if that has gone."""
        if is_name(target):
            return self.find(target)
        return {node.path: node for node in self.root.descendants()}[target.path]

    def find_all(self, name=None, role=None, within=None):
        """The widgets there are now. `name` may be a function that tests a name."""
        test = name if callable(name) else lambda other: name in (None, other)
        top = self.root if within is None else self.now(within)
        return [node for node in top.descendants() if role in (None, node.role) and test(node.name)]

    def find(self, name=None, role=None, within=None):
        """Waits for such a widget, and gives the first."""
        return self.wait_for(lambda: self.find_all(name, role, within),
                             lambda: f"{name!r} ({role}) in\n{self.tree()}")[0]

    def wait_until_gone(self, name, role=None):
        self.wait_for(lambda: not self.find_all(name, role), f"{name!r} to go")

    def text(self, target):
        """What a label or an entry holds, or else the widget's name."""
        return self.now(target).text

    def has_state(self, target, state):
        return self.now(target).has_state(state)

    def expect(self, name, expected):
        """Waits until the widget of that name holds a text, or one that passes a test."""
        test = expected if callable(expected) else lambda text: text == expected
        self.wait_for(lambda: any(test(node.text) for node in self.find_all(name)),
                      lambda: f"{name!r} to be {expected!r} in\n{self.tree()}")

    def expect_words(self, words):
        """Waits until some label, such as a toast's, contains these words."""
        self.wait_for(lambda: any(words in text for text in self.labels()),
                      lambda: f"{words!r} among {self.labels()}")

    def expect_focus(self, target):
        """On a node, or on any widget of that name."""
        def has_focus():
            nodes = self.find_all(target) if is_name(target) else [self.now(target)]
            return any(node.has_state("focused") for node in nodes)
        self.wait_for(has_focus, f"the focus on {target!r}")

    def labels(self, within=None):
        return [node.text for node in self.find_all(None, "label", within)]

    def panel(self, panel="Side panel"):
        """The side panel's labels as they are now: {"Value": "↑∗", "Mean": "0", …}."""
        return {node.name: node.text for node in self.find_all(None, "label", panel)}

    def tree(self):
        """Every widget that has a name, a line each."""
        return "\n".join(map(repr, self.find_all(bool)))

    def box(self, target):
        """A widget's x, y, width and height in its window. Raises LookupError if it is unseen."""
        node = self.now(target) if is_name(target) else target
        with self._running():
            box = self._probe.locate(node)
        if not box or box[2] == 0:
            raise LookupError(target)
        return box

    def extents(self, target):
        """As box(), once the widget is on show."""
        return self.wait_for(lambda: self.box(target),
                             lambda: f"{target!r} to be on show in\n{self.tree()}")

    def point(self, target, x=0.5, y=0.5):
        """The point of the window at these shares of a widget's width and height."""
        if isinstance(target, tuple):
            return target
        left, top, width, height = self.extents(target)
        return round(left + x * width), round(top + y * height)

    # Acting

    def hover(self, target):
        point = self.point(target)
        display.move_pointer(self.window, *point)
        self._follow()
        return point

    def _aim(self, target):
        """A second press in one place comes late enough not to make a double click."""
        point = self.point(target)
        if self._last_click and math.dist(point, self._last_click) < DOUBLE_CLICK_PIXELS:
            self.rest(DOUBLE_CLICK)
            point = self.point(target)
        self._last_click = point
        display.move_pointer(self.window, *point)

    def click(self, target, button=1, count=1):
        self._aim(target)
        for _ in range(count):
            display.press_button(button)
            display.release_button(button)
        self._follow()

    @contextlib.contextmanager
    def holding(self, target, button=1):
        """Presses on a target, and lets go at the end of the block."""
        self._aim(target)
        display.press_button(button)
        try:
            self._follow()
            yield
        finally:
            display.release_button(button)
        self._follow()

    def drag(self, *targets, button=1, steps=6):
        """Presses on the first target, passes through the others, and lets go on the last."""
        points = [self.point(target) for target in targets]
        with self.holding(points[0], button):
            for start, end in zip(points, points[1:]):
                for step in range(1, steps + 1):
                    self.hover(tuple(round(a + (b - a) * step / steps) for a, b in zip(start, end)))

    def activate(self, node):
        """As a screen reader would."""
        node.call("org.a11y.atspi.Action", "DoAction", "(i)", 0)
        self._follow()

    def press(self, name, within=None):
        """Activates a button or a menu item without the pointer, so also in a popover or dialog."""
        def innermost():
            nodes = [node for node in self.find_all(name, None, within) if is_actionable(node)]
            return nodes and nodes[-1].has_state("sensitive") and nodes[-1]
        self.activate(
            self.wait_for(innermost, lambda: f"a sensitive button {name!r} in\n{self.tree()}"))

    def choose(self, drop_down, *keys):
        """Opens a drop-down, moves through it with these keys, and takes that item."""
        self.press(drop_down)
        self.find(role="list item", within=drop_down)
        self.key(*keys, "Return")
        self.wait_for(lambda: not self.find_all(role="list item", within=drop_down), "a choice")

    def answer(self, words, within=None):
        """A dialog has each button twice, the first in use; GTK 4.8 names them "_Save Save"."""
        self.activate(self.find(lambda name: name.endswith(words), "push button", within))

    def focus(self, window):
        """Gives the keys to the window with that id."""
        xdotool("windowfocus", window)
        self._follow()

    def focus_window(self, title):
        """Waits for a window with that title, gives it the keys, and returns its id."""
        window = self.wait_for(lambda: window_titled(title), f"the window {title!r}")
        self.focus(window)
        return window

    def choose_file(self, title, path, replace=False):
        self.focus_window(title)
        self.key("ctrl+a", "slash")  # which brings up the entry, if the chooser has none yet
        entry = [node for node in self.find_all(role="text") if node.has_state("focused")][-1]
        self._fill(entry, str(path))
        self.key("Return")
        if replace:
            self.press(has("Replace"))
        self.wait_for(lambda: not window_titled(title), "the chooser to close")

    def key(self, *keys):
        """As xdotool names them: "ctrl+z", "Return"."""
        for key in keys:
            display.press_key(key)
            self._follow()

    def tab_to(self, target, key="Tab"):
        for _ in range(MOST_TABS):
            if self.has_state(target, "focused"):
                return
            self.key(key)
        raise AssertionError(f"{key} does not lead to {target!r}")

    def type(self, text):
        """In one burst, with no rest between the letters."""
        display.type_text(text)
        self._follow()

    def set_text(self, name, text):
        """Fills an entry at once, as pasting would. Use it for text that is not ASCII."""
        def entries():
            return [node for node in self.find_all(name) if node.implements("EditableText")]
        self._fill(self.wait_for(entries, f"the entry {name!r}")[0], text)

    def _fill(self, entry, text):
        entry.call("org.a11y.atspi.EditableText", "SetTextContents", "(s)", text)
        self._follow()

    def set_value(self, name, number):
        """Of a spin button."""
        self.find(name, "spin button").call(PROPERTIES, "Set", "(ssv)", "org.a11y.atspi.Value",
                                            "CurrentValue", GLib.Variant("d", number))
        self._follow()

    def action(self, name, parameter=None):
        """Activates "app.NAME" or "win.NAME", with a parameter in GVariant text."""
        scope, name = name.split(".", 1)
        path = APP_PATH if scope == "app" else APP_PATH + "/window/1"
        parameters = [GLib.Variant.parse(None, parameter)] if parameter else []
        self.bus.call_sync(APP_ID, path, "org.gtk.Actions", "Activate",
                           GLib.Variant("(sava{sv})", (name, parameters, {})), None, 0, -1)
        self._follow()

    def show_view(self, name):
        self.action("win.view", repr(name))

    def geometry(self):
        """Of the window on the screen: X, Y, WIDTH and HEIGHT."""
        lines = xdotool("getwindowgeometry", "--shell", self.window).split()
        return {name: int(number) for name, number in (line.split("=") for line in lines)}

    def area(self):
        """The part of the screen that the window covers: x, y, width and height."""
        box = self.geometry()
        x, y = max(box["X"], 0), max(box["Y"], 0)
        width, height = display.screen_size()
        return (x, y, min(box["X"] + box["WIDTH"], width) - x,
                min(box["Y"] + box["HEIGHT"], height) - y)

    def shows_colour(self, colour):
        """Whether some pixel of the window is exactly that, as in "#0048C8"."""
        self.rest()
        return display.count_colour(display.grab(self.area()), colour) > 0

    def screenshot(self, path):
        """Saves the window's area as a PNG."""
        self.rest()
        area = self.area()
        subprocess.run(["convert", "-size", "{2}x{3}".format(*area), "-depth", "8", "bgra:-",
                        "-alpha", "off", path], input=display.grab(area), check=True)


class WindowTest(unittest.TestCase):
    def setUp(self):
        """`home` is an empty folder, for files, or for runs of the program to share."""
        self.home = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, text):
        """Makes a file under `home`, and gives its path."""
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def start(self, *arguments, **options):
        """An App that is closed when the test ends."""
        app = App(*arguments, **options)
        self.addCleanup(app.close)
        return app
