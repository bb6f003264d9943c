"""Documents in the window: saving, opening, unsaved work, damage and crashes."""

import pathlib
import unittest

import leaks
from harness import WindowTest, starting

SAMPLE = pathlib.Path(__file__).parent.parent / "frozen/version-1.upstar"
HEAD = "[Upstar]\nVersion=1\n[Page 1]\n"


class DocumentTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.recovery = self.home / ".local/state/upstar/recovery"

    def start_at_home(self, *arguments):
        return self.start(*arguments, home=self.home, settings={"person-plays": "'both'"})

    def start_a_game(self):
        app = self.start_at_home('Nim(3) + Hackenbush("lr")')
        app.expect("Value", "1/2∗3")
        app.click("Play")
        app.click(starting("Take 1 from heap 1"))
        app.expect("Value", "1/2∗2")
        return app

    @leaks.traced
    def test_a_game_is_saved_and_reopened(self):
        app = self.start_a_game()
        app.wait_for(self.recovery.exists, "the copy for recovery")
        app.key("ctrl+s")
        app.choose_file("Save As", self.home / "game")
        app.wait_for((self.home / "game.upstar").exists, "the file")
        app.quit()
        self.assertFalse(self.recovery.exists())

        app = self.start_at_home("game.upstar")
        app.expect("Value", "1/2∗2")
        app.expect("Status", "Red to move")
        app.key("ctrl+z")
        app.expect("Value", "1/2∗3")

    def test_a_name_gets_its_extension_and_replaces_nothing_unasked(self):
        path = self.write("week1.2.upstar", "mine")
        app = self.start_at_home("Nim(3)")
        app.expect("Value", "∗3")
        for answer in ("Cancel", "Replace"):
            self.assertEqual(path.read_text(), "mine")
            app.action("win.save-as")
            app.choose_file("Save As", self.home / "week1.2")
            app.answer(answer, within="Replace “week1.2.upstar”?")
            app.wait_until_gone("Replace “week1.2.upstar”?")
        app.wait_for(lambda: "Part1=Nim(3)" in path.read_text(), "the document")
        self.assertFalse((self.home / "week1.2").exists())

    def test_a_recent_file_is_opened_from_the_menu(self):
        self.write("game.upstar", HEAD + "Part1=Nim(3)\n")
        app = self.start_at_home("game.upstar")
        app.expect("Value", "∗3")
        app.action("win.new")
        app.expect_words("The Table Is Empty")
        app.click(app.point("Open", x=0.9))
        app.press("game.upstar")
        app.expect("Value", "∗3")

    def test_closing_asks_about_unsaved_work(self):
        path = self.write("game.upstar", HEAD + "Part1=Nim(3)\nAuthor=Ada\n")
        app = self.start_at_home("game.upstar")
        app.expect("Value", "∗3")
        app.action("win.duplicate-part")
        app.action("app.quit")
        app.answer("Cancel", within="Save Changes?")
        app.wait_until_gone("Save Changes?")
        app.action("app.quit")
        app.answer("Save", within="Save Changes?")
        app.wait_for_exit()
        self.assertIn("Part2=Nim(3)", path.read_text())
        self.assertIn("Author=Ada", path.read_text())

    def test_typing_over_a_drawing_leaves_it_unsaved_work(self):
        app = self.start_at_home("Nim(3)")
        app.expect("Value", "∗3")
        app.action("win.duplicate-part")
        app.key("ctrl+l", "End")
        app.type(" + 1")
        app.key("Return")
        app.expect("Value", "1")
        app.action("app.quit")
        app.find("Save Changes?")

    def test_a_damaged_file_is_named_with_its_line(self):
        self.write("game.upstar", HEAD + "Part1=Nim(3\n")
        app = self.start_at_home("game.upstar")
        app.expect_words("Line 4, “Part1”: ")
        app.answer("Close", within="Could Not Open “game.upstar”")
        app.wait_until_gone("Could Not Open “game.upstar”")

    def test_a_page_that_never_ends_does_not_hold_up_the_window(self):
        self.write("game.upstar", HEAD + "Part1=value(Domineering(12, 12))\n")
        app = self.start_at_home("game.upstar")
        app.expect("Value of part 1", "1/4")
        app.action("win.new")
        app.expect_words("The Table Is Empty")

    def test_pages_are_turned_and_titles_stay_text(self):
        app = self.start_at_home(str(SAMPLE))
        app.expect_words("Half a move <b>&</b>")
        app.expect("Value of part 1", "?")
        app.click("Next Page")
        app.expect_words("2 of 3")
        app.expect("Value of part 3", "1/2")
        app.quit()


if __name__ == "__main__":
    unittest.main()
