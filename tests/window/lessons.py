"""What the tests of lessons share."""

import configparser
import pathlib

from harness import WindowTest, starting

FROZEN = pathlib.Path(__file__).parent.parent / "frozen/version-1-lesson.upstar"
THREE = "[Upstar]\nVersion=1\nTitle=Heaps\n" + "".join(
    f"\n[Page {size}]\nTitle={title}\nPart1=Nim({size + 1})\n"
    for size, title in enumerate(["Two", "Three", "Four"], 1))


def row(number):
    return lambda name: name.startswith(f"Page {number}, ")


def expect_rows(app, *titles):
    def shown():
        rows = app.find_all(starting("Page "), "list item", "Lesson editor")
        return [name.split(": ", 1)[1] for name in sorted(node.name for node in rows)]
    app.wait_for(lambda: shown() == list(titles), lambda: f"{titles}, not {shown()}")


class LessonTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.path = self.home / "lesson.upstar"

    def start_at_home(self, *arguments):
        return self.start(*arguments, home=self.home, size=(1400, 800))

    def open_lesson(self, text=THREE, value="∗2"):
        self.path.write_text(text)
        app = self.start_at_home(self.path.name)
        app.expect("Value", value)
        return app

    def save_as(self, app):
        app.choose_file("Save As", self.path)
        app.wait_for(self.path.exists, "the file")

    def saved(self):
        keys = configparser.ConfigParser(interpolation=None, delimiters="=")
        keys.read(self.path)
        return keys

    def expect_saved(self, app, words):
        app.wait_for(lambda: words in self.path.read_text(), f"{words!r} in the file")
