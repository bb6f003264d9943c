"""The Worksheet dialog: its choices, its preview, Save as PDF and Print."""

import subprocess
import unittest

import leaks
from harness import WindowTest, starting

WHEEL_DOWN = 5
FIRST_PAGE = "Version A · Page 1 of "


def words_in(path):
    text = subprocess.check_output(["pdftotext", "-layout", path, "-"], text=True)
    return " ".join(text.split())


class Worksheet(WindowTest):
    def setUp(self):
        super().setUp()
        # So that the print dialog looks for no real printer.
        self.write(".config/gtk-4.0/settings.ini", "[Settings]\ngtk-print-backends=file\n")

    def start_dialog(self, **options):
        app = self.start("Domineering(2, 3)", home=self.home, **options)
        app.expect("Value", "{2 | −1/2}")
        app.key("ctrl+p")
        app.window = app.focus_window("Worksheet")
        self.dialog = app.find("Worksheet", role="dialog")
        self.expect_status(app, "pages.")
        return app

    def status(self, app):
        return app.text(app.find("Status", within=self.dialog))

    def expect_status(self, app, words):
        app.wait_for(lambda: words in self.status(app), f"the status {words!r}")

    def tick(self, app, game):
        app.tab_to(app.find(game, role="check box"))
        app.key("space")

    def save_as(self, app, path, replace=False):
        app.key("ctrl+s")
        app.choose_file("Save as PDF", path, replace)

    @leaks.traced
    def test_the_choices_reach_the_saved_file(self):
        app = self.start_dialog(size=(1024, 600))
        geometry = app.geometry()
        self.assertLessEqual(geometry["WIDTH"], 1024)
        self.assertLessEqual(geometry["HEIGHT"], 600)
        app.find(starting(FIRST_PAGE))

        app.type("<b>Tom & Jerry")
        for key, number in ("o", "2"), ("e", "77"):
            app.key(f"alt+{key}", "ctrl+a")
            app.type(number)
        app.press("Hard")
        app.press("Letter")
        app.key("alt+v", "Up")
        app.click(app.find("Preview", within=self.dialog), button=WHEEL_DOWN, count=40)
        app.find("Key to Version B · Page 1 of 1")
        self.expect_status(app, "4 pages.")
        self.save_as(app, self.home / "sheet.pdf")
        self.expect_status(app, "Saved “sheet.pdf”.")
        words = words_in(self.home / "sheet.pdf")
        for expected in "<b>Tom & Jerry", "Hard · Seed 77", "Key to Version B", 'Domineering("':
            self.assertIn(expected, words)
        self.assertIn("(letter)", subprocess.check_output(["pdfinfo", self.home / "sheet.pdf"],
                                                          text=True))
        app.quit()

    def test_a_refusal_takes_the_place_of_the_preview(self):
        app = self.start_dialog()
        app.key("alt+g")
        self.tick(app, "Domineering")
        app.expect_words("Choose at least one game.")
        self.tick(app, "Wythoff’s Game")
        app.key("Escape")
        self.expect_status(app, "pages.")
        app.key("alt+o", "ctrl+a")
        app.type("99")
        app.expect_words("Wythoff’s Game has too few different positions")
        self.assertEqual(app.find_all(starting(FIRST_PAGE)), [])

        app.key("Escape")
        app.wait_until_gone("Worksheet", role="dialog")
        app.action("win.worksheet")
        app.expect_words("Wythoff’s Game has too few different positions")

    def test_a_failed_save_says_why(self):
        app = self.start_dialog()
        (self.home / "sheet.pdf").symlink_to(self.home / "gone" / "sheet.pdf")
        (self.home / "gone").write_text("a file, and no folder")
        self.save_as(app, self.home / "sheet.pdf", replace=True)
        self.expect_status(app, "sheet.pdf")
        self.assertNotIn("Saved", self.status(app))

    def test_long_work_can_be_stopped(self):
        app = self.start_dialog()
        app.key("alt+g")
        self.tick(app, "Amazons")
        self.tick(app, "Hackenbush")
        app.key("Escape")
        app.press("Hard")
        for key, number in ("o", "100"), ("v", "26"):
            app.key(f"alt+{key}", "ctrl+a")
            app.type(number)
        app.wait_for(lambda: app.text(app.find("Versions", role="spin button")) == "26", "26")
        app.press("Stop", within=self.dialog)
        app.find("Try Again")
        self.assertEqual(app.find_all(starting(FIRST_PAGE)), [])
        app.key("ctrl+a")
        app.type("1")
        self.expect_status(app, "pages.")

    def test_a_preview_prints_nothing(self):
        self.write(".config/gtk-4.0/settings.ini", "[Settings]\ngtk-print-preview-command=true\n")
        app = self.start_dialog()
        app.key("ctrl+p")
        app.window = app.focus_window("Print")
        app.click(app.find("Print to File"))
        app.key("alt+v")
        self.expect_status(app, "Nothing has been printed.")

    def test_printing_to_a_file(self):
        app = self.start_dialog()
        app.key("ctrl+p")
        app.window = app.focus_window("Print")
        app.click(app.find("Print to File"))
        app.key("alt+p")
        self.expect_status(app, "Sent to “Print to File”.")
        printed, = app.wait_for(lambda: list(self.home.rglob("*.pdf")), "the printed file")
        app.wait_for(lambda: printed.read_bytes().endswith(b"%%EOF\n"), "the end of the file")
        words = words_in(printed)
        self.assertIn(FIRST_PAGE, words)
        self.assertIn("Key to Version A", words)


if __name__ == "__main__":
    unittest.main()
