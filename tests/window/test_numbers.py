"""The Numbers view, used with the pointer and the keyboard."""

import unittest

from calculating import enter
from harness import WindowTest, starting

TREE = "Tree of numbers"


class NumbersTest(WindowTest):
    def start_on_numbers(self):
        app = self.start()
        app.key("alt+3")
        app.expect("Value", "3/4")
        return app

    def drag_flag(self, app, flag, number):
        start = app.point(app.find(flag, within=TREE))
        end = app.point(app.find(number, within=TREE))
        app.drag(start, (end[0], start[1]))

    def test_bounds_are_dragged_typed_and_keyed(self):
        app = self.start_on_numbers()
        self.drag_flag(app, "Left flag", "1/4")
        app.expect("Simplest number", "1")
        self.drag_flag(app, "Right flag", "1/2")
        app.expect("Simplest number", "3/8")
        app.expect("Value", "3/8")

        app.set_text("Left bound", "1/2")
        app.expect("Remark", starting("No number lies between"))
        app.set_text("Left bound", "1/3")
        app.expect("Simplest number", "3/8")

        app.press("Clear the Bounds")
        app.click(app.find("2", within=TREE))
        app.expect("Value", "2")
        app.key("bracketright")
        app.expect("Value", "0")
        app.key("Right")
        app.expect("Value", "1")
        app.key("bracketleft")
        app.expect("Simplest number", "3/2")

    def test_numbers_born_late_are_described(self):
        app = self.start_on_numbers()
        app.type("1/3")
        app.expect("Value", "1/3")
        app.expect("Signs", "+ − (− +)^ω")
        app.expect("Birthday", "ω")
        app.expect("Path", starting("0 → 1 → 1/2 → 1/4 → 3/8"))

        app.set_text("Number", "omega - 1")
        app.expect("Value", "ω − 1")
        app.expect("Signs", "+^ω −")
        app.expect("Birthday", "ω + 1")
        app.expect("Simplest form", "{0, 1, 2, 3, … | ω}")

        app.press("Scales")
        app.expect("Scale", starting("In units of ω."))
        app.press("Smaller Scale")
        app.click("ω + √ω")
        app.expect("Value", "ω + √ω")

        app.set_text("Number", "omega^omega^omega")
        app.expect("Scale", "In units of ω^(ω^ω).")

        app.set_text("Number", "*")
        app.expect("Remark", "This should be a number, but it is ∗")
        app.find("Nothing Selected")

    def test_the_tree_grows_and_a_stalk_opens_on_the_board(self):
        app = self.start_on_numbers()
        app.find("−1", within=TREE)
        app.press("Day by Day")
        app.wait_until_gone("−1")
        app.press("Next Day")
        app.find("−1", within=TREE)
        app.press("Play It")
        app.expect("Table expression", 'Hackenbush("lrl")')

    def test_a_product_is_worked_step_by_step(self):
        app = self.start_on_numbers()
        app.press("Arithmetic")
        app.expect("Working", "0 + 0 = { | } = 0")
        app.press("Product")
        app.expect("Working", "0·0 = { | } = 0")
        app.press("Last Step")
        app.expect("Value", "9/8")
        app.set_text("First number", "1/3")
        app.expect_words("born by day 7")

    def test_the_calculator_shows_the_series_of_a_quotient(self):
        app = self.start()
        app.key("alt+4")
        enter(app, "1/(omega + 1)")
        app.expect("Normal form", "ε − ε² + ε³ − ε⁴ + ε⁵ + …")


if __name__ == "__main__":
    unittest.main()
