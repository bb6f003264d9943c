"""No work on a lesson is lost: by turning, closing, a crash, an error or another program."""

import unittest

from harness import has
from lessons import THREE, LessonTest, expect_rows, row

BUILT_IN = "resource:///org/upstar/Upstar/"
KEEP = "Keep the Changes to the Board?"


def draw_on_the_board(app):
    app.action("win.duplicate-part")
    app.expect("Value", "0")


class SafetyTest(LessonTest):
    def test_changes_to_the_board_outlast_turning_and_closing(self):
        app = self.open_lesson()
        draw_on_the_board(app)
        app.press("Next Page")
        app.expect("Value", "∗3")
        app.press(has("Bring Back"))
        app.expect_words("1 of 3")
        app.expect("Value", "0")
        app.key("ctrl+s")
        app.expect_words("Saved, without your changes to the board.")
        app.action("app.quit")
        app.answer("Add as Page", within=KEEP)
        app.answer("Save", within="Save Changes?")
        app.wait_for_exit()
        self.assertEqual(self.saved()["Page 2"]["Part2"], "Nim(2)")
        self.assertEqual(self.saved()["Page 4"]["Title"], "Four")

    def expect_left_out_of_the_file(self, app):
        app.action("win.save")
        app.expect_words("Saved, without your changes to the board.")
        app.action("app.quit")
        app.find(KEEP)

    def test_a_typed_table_is_work_too(self):
        app = self.open_lesson()
        app.key("ctrl+l", "End")
        app.type(" + 1")
        app.key("Return")
        app.expect("Value", "1∗2")
        self.expect_left_out_of_the_file(app)

    def test_so_is_a_drawing_question_s_picture_in_the_editor(self):
        app = self.open_lesson(THREE.replace("Title=Two", "Ask=draw\nGoal=*\nReveal=values"))
        app.action("win.edit-lesson")
        draw_on_the_board(app)
        app.action("win.edit-lesson")
        self.expect_left_out_of_the_file(app)

    def test_updating_a_question_keeps_its_answer_covered(self):
        self.path.write_text(THREE.replace("Title=Two", "Ask=play"))
        app = self.start_at_home(self.path.name)
        app.expect_words("Beat the computer")
        app.action("win.update-page")
        app.action("win.save")
        self.expect_saved(app, "Reveal=")
        self.assertEqual(self.saved()["Page 1"]["Reveal"], "nothing")

    def test_the_focus_in_the_list_follows_the_page(self):
        app = self.open_lesson()
        app.key("ctrl+shift+p")
        app.click(row(1))
        app.expect_focus(row(1))
        app.key("alt+Page_Down")
        app.expect("Value", "∗3")
        app.expect_focus(row(2))

    def test_words_and_the_board_come_back_after_a_crash(self):
        app = self.open_lesson()
        app.key("F2")
        app.set_text("Title of the page", "Twice")
        draw_on_the_board(app)
        copy = self.home / ".local/state/upstar/recovery"
        app.wait_for(lambda: copy.exists() and has("Twice", "Part2")(copy.read_text()), "the copy")
        app.kill()

        app = self.start_at_home()
        app.expect("Value", "0")
        app.key("ctrl+shift+p")
        expect_rows(app, "Twice", "Nim(2)", "Three", "Four")
        self.assertEqual(self.path.read_text(), THREE)

        self.path.write_text(THREE + "# From elsewhere.\n")
        app.key("ctrl+s")
        app.answer("Replace", within="The File Has Changed")
        self.expect_saved(app, "Twice")

    def test_a_page_with_an_error_is_passed_over_and_can_be_removed(self):
        note = "word " * 1200 + "end"
        text = THREE.replace("Title=Three", "Title=Three\nand more").replace(
            "Title=Two", f"Title=Two\nNote={note}\n# Mine.\nTerm=2")
        app = self.open_lesson("\ufeff" + text.replace("\n", " \r\n"))
        app.find("Read All")
        app.key("ctrl+shift+p")
        for target, then in [("Next Page", "3 of 3"), (row(2), "This page has an error")]:
            app.click(target)
            app.expect_words("Line 14: ")
            app.answer("Close", within="Could Not Show Page 2")
            app.wait_until_gone("Could Not Show Page 2")
            app.expect_words(then)
        app.press("Remove Page")
        expect_rows(app, "Two", "Four")
        app.click(row(1))
        app.expect("Note", lambda shown: shown.replace("\u200b\u2029", "") == note)  # soft breaks
        app.set_text("Title of the page", "Kept")
        app.action("win.save")
        self.expect_saved(app, f"Title=Kept\nNote={note}\n# Mine.\nTerm=2\n")
        self.assertNotIn("Three", self.path.read_text())

    def test_a_built_in_lesson_is_changed_only_as_a_copy(self):
        app = self.start_at_home()
        app.action("win.open-page", repr((BUILT_IN + "course/01-who-wins.upstar", 1)))
        app.expect_words("2 of ")
        app.key("F2")
        app.expect_words("This lesson is built in.")
        self.assertEqual(app.find_all("Update Page") + app.find_all("Remove Page"), [])
        app.press("Save a Copy…")
        self.save_as(app)
        app.set_text("Title of the page", "Mine")
        app.action("win.save")
        self.expect_saved(app, "Title=Mine")
        self.assertNotIn("Id", self.saved()["Upstar"])

    def test_the_library_lends_a_position_to_the_lesson(self):
        app = self.open_lesson()
        app.key("ctrl+shift+p")
        expect_rows(app, "Two", "Three", "Four")
        app.action("win.open-page", repr((BUILT_IN + "library/positions.upstar", 0)))
        app.expect("Value", "1/2")
        app.key("ctrl+shift+a")
        expect_rows(app, "Two", "Half a move", "Three", "Four")

    def test_the_computer_waits_on_a_page(self):
        app = self.open_lesson(THREE.replace("Title=Two", "Mode=play\nFirst=Right"))
        app.press("Play On")
        app.expect("Value", "0")
        app.key("ctrl+shift+r")
        app.expect("Value", "∗2")
        app.quit()


if __name__ == "__main__":
    unittest.main()
