"""What the tests of lessons share."""

import configparser
import pathlib
import tempfile

import pyatspi

from harness import WindowTest, xdotool

FROZEN = pathlib.Path(__file__).parent.parent / "frozen/version-1-lesson.upstar"
THREE = "[Upstar]\nVersion=1\nTitle=Heaps\n" + "".join(
    f"\n[Page {size}]\nTitle={title}\nPart1=Nim({size + 1})\n"
    for size, title in enumerate(["Two", "Three", "Four"], 1))


def row(number):
    return lambda name: name.startswith(f"Page {number}, ")


def expect_rows(app, *titles):
    def shown():
        rows = app.find_all(lambda name: name.startswith("Page "), "list item", "Lesson editor")
        return [name.split(": ", 1)[1] for name in sorted(node.name for node in rows)]
    app.wait_for(lambda: shown() == list(titles), lambda: f"{titles}, not {shown()}")


def expect_focus(app, name):
    app.wait_for(lambda: any(node.getState().contains(pyatspi.STATE_FOCUSED)
                             for node in app.find_all(name)), f"the focus on {name!r}")


def answer(app, words, within):
    """GTK 4.8 names a dialog's buttons twice over, as in "_Save Save"."""
    button = app.find(lambda name: name.endswith(words), "push button", within=within)
    button.queryAction().doAction(0)


def choose_file(app, path):
    """By keys alone: GTK 4.8 can abort if the chooser is read while it fills its lists."""
    chooser = app.wait_for(lambda: xdotool("search", "--onlyvisible", "--name", "^Save As$"),
                           "the file chooser")
    xdotool("windowfocus", "--sync", chooser)
    app.key("ctrl+a")
    app.type(str(path))
    app.key("Return")
    app.wait_for(path.exists, "the file")


class LessonTest(WindowTest):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = pathlib.Path(folder.name)
        self.path = self.home / "lesson.upstar"

    def start_at_home(self, *arguments):
        return self.start(*arguments, home=str(self.home), size=(1400, 800))

    def open_lesson(self, text=THREE, value="∗2"):
        self.path.write_text(text)
        app = self.start_at_home(self.path.name)
        app.expect("Value", value)
        return app

    def saved(self):
        keys = configparser.ConfigParser(interpolation=None, delimiters="=")
        keys.read(self.path)
        return keys

    def expect_saved(self, app, words):
        app.wait_for(lambda: words in self.path.read_text(), f"{words!r} in the file")
