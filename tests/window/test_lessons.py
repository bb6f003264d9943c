"""Making a lesson: adding pages from every view, editing them, saving and reopening."""

import unittest

import leaks
from calculating import enter
from harness import has
from lessons import FROZEN, THREE, LessonTest, expect_rows, row

AWKWARD = "<b>a</b> & 5% \\input"


def add_page(app, number, title):
    app.key("ctrl+shift+a")
    app.expect_words(f"{number} of {number}")
    app.expect_focus("Title of the page")
    app.type(title)
    app.find(lambda name: row(number)(name) and name.endswith(title))


def turn_to(app, number, count):
    app.key("alt+Next")
    app.expect_words(f"{number} of {count}")


class MakingTest(LessonTest):
    def make_every_kind(self, app):
        app.expect("Value", "{2 | −1/2}")
        add_page(app, 1, AWKWARD)
        app.key("Return")
        app.type("Who wins?")
        app.expect_words("Who wins?")

        app.key("alt+w")
        app.expect("Step number", has("Step 1"))
        app.press("Next Step")
        app.expect("Step number", has("Step 2"))
        add_page(app, 2, "Working")
        app.click("Game tree")
        app.click("Canonical")
        app.find("Red’s option at depth 1, worth −1/2, closed")
        add_page(app, 3, "Tree")

        app.show_view("lattice")
        app.click(app.find("↑", within="Diagram of the day"))
        app.expect("Value", "↑")
        add_page(app, 4, "Lattice")

        app.show_view("calculator")
        enter(app, "omega + 1")
        app.expect("Value", "ω + 1")
        add_page(app, 5, "Result")

        app.show_view("numbers")
        app.expect("Value", "3/4")
        add_page(app, 6, "Number")

    @leaks.traced
    def test_every_kind_of_page_is_made_saved_and_reopened(self):
        app = self.start_at_home("Domineering(2, 3)")
        self.make_every_kind(app)
        app.click("Lesson")
        app.set_text("Title of the lesson", "Día 1")
        app.expect_words("Día 1 (not saved)")
        app.key("ctrl+s")
        self.save_as(app)
        app.quit()

        app = self.start_at_home(self.path.name)
        for words in [AWKWARD, "Who wins?", "Día 1", "1 of 6"]:
            app.expect_words(words)
        app.expect("Value", "{2 | −1/2}")
        turn_to(app, 2, 6)
        app.expect("Step number", has("Step 2"))
        turn_to(app, 3, 6)
        app.find("Red’s option at depth 1, worth −1/2, closed")
        for number, value in [(4, "↑"), (5, "ω + 1"), (6, "3/4")]:
            turn_to(app, number, 6)
            app.expect("Value", value)
        app.quit()

    def test_pages_are_rearranged_by_keys_and_by_dragging(self):
        app = self.open_lesson()
        app.key("ctrl+shift+p")
        app.expect_focus(row(1))
        for key, titles in [("alt+Down", "Three Two Four"), ("alt+Down", "Three Four Two"),
                            ("ctrl+d", "Three Four Two Two"), ("ctrl+z", "Three Four Two")]:
            app.key(key)
            expect_rows(app, *titles.split())
        app.expect_focus(row(3))
        app.key("Up")
        app.expect("Value", "∗4")
        app.key("Delete")
        expect_rows(app, "Three", "Two")
        app.expect("Value", "∗2")
        app.key("ctrl+s")
        app.wait_for(lambda: "Four" not in self.path.read_text(), "the shorter lesson to be saved")
        app.press("Undo in the Lesson")
        expect_rows(app, "Three", "Four", "Two")
        app.drag(row(3), row(2), row(1), steps=10)
        expect_rows(app, "Two", "Three", "Four")
        app.find(has("not saved"))
        app.key("ctrl+s")
        app.wait_until_gone(has("not saved"))
        self.assertEqual(self.path.read_text(), THREE)

    def test_a_page_gets_a_reveal_step_a_question_and_another_position(self):
        app = self.open_lesson()
        app.key("F2")
        app.choose("Reveal step of the page", "Home")
        app.choose("Kind of question", "Down", "Down")
        app.set_text("Hint of the question", "Take all")
        app.press("Duplicate Page")
        app.expect_words("2 of 4")
        app.action("win.mode", "'edit'")
        app.action("win.duplicate-part")
        app.action("win.duplicate-part")
        app.press("Update Page")
        app.expect_words("Page 2 now shows what is on screen.")
        app.key("ctrl+s")
        self.expect_saved(app, "Part3=Nim(2)")
        for page in ["Page 1", "Page 2"]:
            found = [self.saved()[page][key] for key in ["Reveal", "Ask", "Hint"]]
            self.assertEqual(found, ["nothing", "move", "Take all"])
        self.assertNotIn("Part2", self.saved()["Page 1"])

    def test_the_frozen_lesson_shows_every_page(self):
        app = self.start_at_home(str(FROZEN))
        app.expect_words("Half a move <b>&</b> 100% \\input")
        sights = {9: ("Selection", has("↑", "∗")), 10: ("Simplest number", "1/2"),
                  11: ("Value", "ω + 1"), 13: ("Step number", has("Step 2"))}
        for number in range(2, 15):
            turn_to(app, number, 14)
            if number in sights:
                app.expect(*sights[number])
        app.find(has("Blue’s option at depth 1", "open"))
        app.quit()


if __name__ == "__main__":
    unittest.main()
