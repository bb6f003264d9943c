"""Drives the real window: finds widgets through AT-SPI, and clicks and types with xdotool.

Start a script that uses it with tests/window/run. Nothing here sleeps for a fixed time: each
step waits for a condition, for long enough to suit a loaded machine.
"""

import contextlib
import functools
import os
import pathlib
import subprocess
import sys
import tempfile
import time
import unittest
import warnings

import pyatspi
from gi.repository import Atspi, Gio, GLib

import leaks
from widget_tree import WidgetTree

APP_ID = "org.upstar.Upstar"
APP_PATH = "/org/upstar/Upstar"
PATIENCE = float(os.environ.get("UPSTAR_PATIENCE", 60))
FRAME = 5  # AT-SPI leaves the window's frame out of its coordinates


class Stalled(AssertionError):
    """What was waited for did not come, though the program is still running."""


def wait_for(condition, what):
    """Returns the first true result of condition(). `what` is a text, or gives one, for failure."""
    deadline = time.monotonic() + PATIENCE
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            result = condition()
        except (GLib.Error, LookupError):  # a widget went away while it was being read
            result = None
        if result:
            return result
        if time.monotonic() > deadline:
            raise Stalled(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.02)


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def window_titled(title):
    """Its id, or "" if no such window is on show."""
    return xdotool("search", "--onlyvisible", "--name", f"^{title}$")


def has(*words):
    """This and the next give a test of a name or a text."""
    return lambda text: all(word in text for word in words)


def starting(words):
    return lambda text: text.startswith(words)


def role_name(number):
    return Atspi.role_get_name(Atspi.Role(number))


def text_of(node):
    """What a label or an entry holds, or else the widget's name."""
    try:
        text = node.queryText()
    except NotImplementedError:
        return node.name
    return text.getText(0, text.characterCount)


def is_name(target):
    return isinstance(target, str) or callable(target)


def is_actionable(node):
    return "Action" in pyatspi.listInterfaces(node) and node.getRoleName() != "label"


class App:
    """One run of the program, with warnings fatal and a home folder of its own.

    A `target` is an accessible name, a node from find(), or a point (x, y) of the window.
    `settings` maps keys of the schema to values in GVariant text.
    """

    def __init__(self, *arguments, size=(1200, 760), dark=False, settings=None, home=None):
        self._scratch = tempfile.TemporaryDirectory()
        self.home = str(home or self._scratch.name)
        self._log = tempfile.TemporaryFile("w+")
        self._has_exited = False
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self._write_settings({
            "window-width": size[0],
            "window-height": size[1],
            "colour-scheme": "'dark'" if dark else "'light'",
            "message-time": 0,  # so that a slow test cannot miss a toast
            **(settings or {}),
        })
        self.process = subprocess.Popen(
            [os.environ["UPSTAR"], *arguments],
            cwd=self.home, env=self._environment(), stdout=self._log, stderr=self._log)
        try:
            self.root = self.wait_for(self._find_root, "the program to start")
            self._tree = WidgetTree(self.bus, self.root)
            self.window = self.wait_for(self._find_window, "the window to open")
            xdotool("windowfocus", "--sync", self.window)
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
        return dict(
            inherited, HOME=self.home, XDG_CACHE_HOME=os.environ["HOME"] + "/.cache",
            GSETTINGS_BACKEND="keyfile", GSK_RENDERER="cairo", GDK_DEBUG="gl-disable",
            G_DEBUG="fatal-warnings", G_SLICE="always-malloc")

    def _write_settings(self, settings):
        folder = os.path.join(self.home, ".config/glib-2.0/settings")
        os.makedirs(folder, exist_ok=True)
        with open(os.path.join(folder, "keyfile"), "w") as file:
            file.write(f"[{APP_PATH[1:]}]\n")
            file.writelines(f"{key}={value}\n" for key, value in settings.items())

    def _find_root(self):
        for application in pyatspi.Registry.getDesktop(0):
            if application and application.get_process_id() == self.process.pid:
                application.setCacheMask(pyatspi.cache.NONE)
                return application if application.childCount else None
        return None

    def _find_window(self):
        found = xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()
        return found[0] if found else None

    def log(self):
        """What the program has printed."""
        self._log.seek(0)
        return self._log.read()

    def wait_for(self, condition, what):
        """As wait_for(), but fails at once if the program has ended."""
        def while_running():
            if self.process.poll() is not None:
                raise AssertionError(f"ended with status {self.process.returncode}\n{self.log()}")
            return condition()
        return wait_for(while_running, what)

    def kill(self):
        """Ends the program as a crash would."""
        self.process.kill()
        self.process.wait()
        self._log.close()
        wait_for(lambda: not self._has_bus_name(), "the bus name to be free")

    def close(self):
        """Ends the program, if need be by force. Fails if it has crashed."""
        if not self._log.closed:
            status, log = self.process.poll(), self.log()
            self.kill()
            assert not status or self._has_exited, f"ended with status {status}\n{log}"
        self._scratch.cleanup()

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

    def _matches(self, name, role, within):
        test = name if callable(name) else lambda other: name in (None, other)
        top = self.root if within is None else self._node(within)
        return self._tree.search(top, test, role and (lambda number: role_name(number) == role))

    def find_all(self, name=None, role=None, within=None):
        """The widgets there are now. `name` may be a function that tests a name."""
        return self.wait_for(lambda: [list(self._matches(name, role, within))], "the widgets")[0]

    def find(self, name=None, role=None, within=None):
        """Waits for such a widget, and gives the first."""
        def first():
            return [next(self._matches(name, role, within), None)]
        return self.wait_for(lambda: [node for node in first() if node is not None],
                             lambda: f"{name!r} ({role}) in\n{self.tree()}")[0]

    def wait_until_gone(self, name, role=None):
        self.wait_for(lambda: not self.find_all(name, role), f"{name!r} to go")

    def _node(self, target):
        return self.find(target) if is_name(target) else target

    def text(self, target):
        return text_of(self._node(target))

    def expect(self, name, expected):
        """Waits until the widget of that name holds a text, or one that passes a test."""
        test = expected if callable(expected) else lambda text: text == expected
        self.wait_for(lambda: any(test(text_of(node)) for node in self._matches(name, None, None)),
                      lambda: f"{name!r} to be {expected!r} in\n{self.tree()}")

    def expect_words(self, words):
        """Waits until some label, such as a toast's, contains these words."""
        self.wait_for(lambda: any(words in text for text in self.labels()),
                      lambda: f"{words!r} among {self.labels()}")

    def expect_focus(self, target):
        """On a node, or on any widget of that name."""
        def has_focus():
            nodes = self.find_all(target) if is_name(target) else [target]
            return any(node.getState().contains(pyatspi.STATE_FOCUSED) for node in nodes)
        self.wait_for(has_focus, f"the focus on {target!r}")

    def labels(self, within=None):
        def read():
            return [[text_of(node) for node in self._matches(None, "label", within)]]
        return self.wait_for(read, "the labels")[0]

    def panel(self, panel="Side panel"):
        """The side panel's labels as they are now: {"Value": "↑∗", "Mean": "0", …}."""
        def read():
            return [{node.name: text_of(node) for node in self._matches(None, "label", panel)}]
        return self.wait_for(read, "the panel")[0]

    def tree(self):
        """Every widget that has a name, a line each."""
        return "\n".join(f"{node.getRoleName()}: {node.name!r} {text_of(node)[:200]!r}"
                         for node in self.find_all(bool))

    def survey(self):
        """As WidgetTree.survey(), for the whole program, with the roles by name."""
        found = self.wait_for(lambda: self._tree.survey(self.root), "the widgets")
        return [(role_name(role), focusable, names) for role, focusable, names in found]

    def extents(self, target):
        """A widget's x, y, width and height, as they are now."""
        box = self._node(target).queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        return box.x, box.y, box.width, box.height

    def point(self, target, x=0.5, y=0.5):
        """The point of the window at these shares of a widget's width and height."""
        if isinstance(target, tuple):
            return target
        component = self._node(target).queryComponent()
        boxes = [None]

        def settled():
            box = component.getExtents(pyatspi.WINDOW_COORDS)
            boxes.append((box.x, box.y, box.width, box.height))
            return box.width > 0 and boxes[-1] == boxes[-2]
        self.wait_for(settled, f"{target!r} to be laid out")
        left, top, width, height = boxes[-1]
        return round(left + x * width) + FRAME, round(top + y * height) + FRAME

    # Acting

    def hover(self, target):
        xdotool("mousemove", "--window", self.window, *self.point(target))

    def click(self, target, button=1, count=1):
        self.hover(target)
        xdotool("click", "--repeat", count, "--delay", 30, button)

    @contextlib.contextmanager
    def holding(self, target, button=1):
        """Presses on a target, and lets go at the end of the block."""
        self.hover(target)
        xdotool("mousedown", button)
        try:
            yield
        finally:
            xdotool("mouseup", button)

    def drag(self, *targets, button=1, steps=6):
        """Presses on the first target, passes through the others, and lets go on the last."""
        points = [self.point(target) for target in targets]
        with self.holding(points[0], button):
            for start, end in zip(points, points[1:]):
                for step in range(1, steps + 1):
                    self.hover(tuple(round(a + (b - a) * step / steps) for a, b in zip(start, end)))

    def press(self, name, within=None):
        """Activates a button or a menu item without the pointer, so also in a popover or dialog."""
        def innermost():
            return [node for node in self._matches(name, None, within) if is_actionable(node)][-1:]
        node, = self.wait_for(innermost, lambda: f"the button {name!r} in\n{self.tree()}")
        self.wait_for(lambda: node.getState().contains(pyatspi.STATE_SENSITIVE),
                      f"{name!r} to be sensitive")
        node.queryAction().doAction(0)

    def choose(self, drop_down, *keys):
        """Opens a drop-down, moves through it with these keys, and takes that item."""
        self.press(drop_down)
        self.find(role="list item", within=drop_down)
        self.key(*keys, "Return")
        self.wait_for(lambda: not self.find_all(role="list item", within=drop_down), "a choice")

    def answer(self, words, within=None):
        """A dialog has each button twice, the first in use; GTK 4.8 names them "_Save Save"."""
        button = self.find(lambda name: name.endswith(words), "push button", within)
        button.queryAction().doAction(0)

    def focus_window(self, title):
        """Waits for a window with that title, gives it the keys, and returns its id."""
        window = self.wait_for(lambda: window_titled(title), f"the window {title!r}")
        xdotool("windowfocus", "--sync", window)
        return window

    def choose_file(self, title, path, replace=False):
        """By keys alone: GTK 4.8 can abort if the chooser is read while it fills its lists."""
        self.focus_window(title)
        self.key("ctrl+a")
        self.type(str(path))
        self.key("Return")
        if replace:
            self.press(has("Replace"))
        self.wait_for(lambda: not window_titled(title), "the chooser to close")

    def key(self, *keys):
        """As xdotool names them: "ctrl+z", "Return"."""
        xdotool("key", *keys)

    def type(self, text):
        xdotool("type", "--delay", 4, "--", text)

    def set_text(self, name, text):
        """Fills an entry at once, as pasting would. Use it for text that is not ASCII."""
        def entries():
            return [node for node in self._matches(name, None, None)
                    if "EditableText" in pyatspi.listInterfaces(node)]
        self.wait_for(entries, f"the entry {name!r}")[0].queryEditableText().setTextContents(text)

    def action(self, name, parameter=None):
        """Activates "app.NAME" or "win.NAME", with a parameter in GVariant text."""
        scope, name = name.split(".", 1)
        path = APP_PATH if scope == "app" else APP_PATH + "/window/1"
        parameters = [GLib.Variant.parse(None, parameter)] if parameter else []
        self.bus.call_sync(APP_ID, path, "org.gtk.Actions", "Activate",
                           GLib.Variant("(sava{sv})", (name, parameters, {})), None, 0, -1)

    def show_view(self, name):
        self.action("win.view", repr(name))

    def geometry(self):
        """Of the window on the screen: X, Y, WIDTH and HEIGHT."""
        lines = xdotool("getwindowgeometry", "--shell", self.window).split()
        return {name: int(number) for name, number in (line.split("=") for line in lines)}

    def shows_colour(self, colour):
        """Whether some pixel of the window is exactly that, as in "#0048C8"."""
        picture = os.path.join(self._scratch.name, "window.png")
        self.screenshot(picture)
        return colour in subprocess.check_output(
            ["convert", picture, "-depth", "8", "-format", "%c", "histogram:info:"], text=True)

    def screenshot(self, path):
        """Saves the window's area as a PNG, once it has stopped changing or been tried enough."""
        area = "{WIDTH}x{HEIGHT}+{X}+{Y}".format(**self.geometry())
        command = ["import", "-silent", "-window", "root", "-crop", area, "+repage", "ppm:-"]
        previous = None
        for _ in range(8):
            picture = subprocess.check_output(command)
            if picture == previous:
                break
            previous = picture
        subprocess.run(["convert", "ppm:-", path], input=picture, check=True)


def with_second_try(test, fault, context=contextlib.nullcontext):
    """Runs a test once more, in that context, if it fails by that fault, and says so."""
    @functools.wraps(test)
    def run(self):
        try:
            test(self)
        except fault as failure:
            print(f"\nSECOND TRY of {self.id()}: {str(failure).splitlines()[0]}", file=sys.stderr)
            self.doCleanups()
            self.setUp()
            with context():
                test(self)
    return run


class WindowTest(unittest.TestCase):
    """On a busy machine a click can land before the layout has settled, so a test that stalls has a
    second try. So has one that leaks, to trace the leak. A crash, a warning or a failed assertion
    has none."""

    def __init_subclass__(cls):
        super().__init_subclass__()
        for name, member in list(vars(cls).items()):
            if name.startswith("test_"):
                patient = with_second_try(member, Stalled)
                setattr(cls, name, with_second_try(patient, leaks.Untraced, leaks.traced))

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
        warnings.filterwarnings("ignore", category=DeprecationWarning, module="pyatspi")
        app = App(*arguments, **options)
        self.addCleanup(app.close)
        return app
