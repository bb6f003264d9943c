"""The stepper that shows the working."""

import unittest

from calculating import TOO_HARD, enter
from explaining import WhyTest, open_why, step_to
from harness import has


class StepperTest(WhyTest):
    def test_a_dominated_option(self):
        app = self.why("Domineering(2, 3)", size=(1024, 600))
        app.click("Next Step")
        app.expect("Step", has("±1 is dominated by 2"))
        self.assertEqual(len(app.find_all(has("Worth ±1, struck out"))), 2)

        app.key("Tab", "Return")
        app.expect("Derivation", has("Comparison"))
        app.key("BackSpace")
        app.expect("Step", has("±1 is dominated by 2"))

        app.click(has("Worth 2, picked out"))
        app.expect("Step number", has("Step 1"))
        app.click(has("Back to: Canonical form"))
        app.expect("Step", has("±1 is dominated by 2"))
        app.key("End")
        app.expect("Step", has("{2 | −1/2}"))

        app.key("Escape")
        app.expect("Value", "{2 | −1/2}")
        app.wait_until_gone("Next Step")

    def test_a_comparison_is_played_on_the_board(self):
        app = self.why("Domineering(2, 3)")
        step_to(app, "dominated by 2")
        app.click("Play the Difference on the Board")
        app.expect("Outcome", "Blue wins whoever starts")
        app.find("Part 2")
        app.expect("Status", "Red to move")
        app.click("Back to Why")
        app.expect("Step", has("dominated by 2"))

        app.click("Close Why")
        app.action("win.undo")
        app.action("win.undo")
        app.expect("Value", "{2 | −1/2}")

    def test_typed_forms(self):
        app = self.start(dark=True)
        app.show_view("calculator")
        enter(app, "{↑|↓}")
        app.expect("Value", "∗")
        open_why(app)
        step_to(app, "↑ is reversible")
        app.find(has("Worth ↑, bypassed"))
        step_to(app, "canonical form is", "∗")

        app.click("Let Me Choose")
        app.click(has("Bypass Red’s ↓"))
        app.expect("Step", has("↓ is reversible"))
        app.key("Right")
        app.click(has("Bypass Blue’s ↑"))
        app.expect("Step", has("↑ is reversible"))
        step_to(app, "canonical form is", "∗")

        app.click("Close Why")
        enter(app, "{1/4|1}")
        app.expect("Value", "1/2")
        open_why(app)
        step_to(app, "simplest number", "1/2")
        step_to(app, "midpoint", "5/8")

    def test_a_thermograph_and_typed_games(self):
        app = self.why("{9||8|0}", "Thermograph")
        app.expect("Derivation", has("Thermograph"))
        step_to(app, "mean is 8", "temperature is 1")

        app.click("Canonical form")
        app.set_text("Gift horse", "1 + )")
        app.click("Give to Blue")
        app.expect_words("Column 5")
        app.set_text("Gift horse", "3")
        app.click("Give to Blue")
        app.expect("Step", has("It is a gift horse"))

        app.click("Comparison")
        app.set_text("Game to compare with", "10")
        app.click("Compare")
        app.expect("Step", has("10"))
        step_to(app, "G < H")

    def test_which_part_for_each_player(self):
        app = self.why("{2|-1/2} + {{1|-1}|-2}", "Which part to move in")
        app.expect("Step", has("Blue is to move"))
        step_to(app, "costs Blue 1/2")
        app.click("Red to Move")
        app.expect("Step", has("Red is to move"))

    def test_winning_cuts(self):
        app = self.why('Hackenbush("(eee;e(ee;eee))")', "The colon principle")
        app.expect("Derivation", has("colon"))
        step_to(app, "3 winning")

    def test_it_follows_the_subject_and_reveal(self):
        app = self.why("Nim(3, 5)", "Binary columns")
        app.expect("Derivation", has("Binary", "Nim(3, 5)"))
        app.action("win.example", "('domineering', 0)")
        app.expect("Derivation", has("Domineering"))
        app.action("win.reveal", "'winner'")
        app.wait_until_gone("Next Step")
        app.action("win.why")
        app.expect_words("The value is not yet revealed.")
        self.assertEqual(app.find_all("Next Step"), [])

    def test_a_long_derivation_opens_in_parts(self):
        app = self.why("Nim(9, 14, 23)")
        step_to(app, "Part 1")
        app.click("Open these steps")
        app.expect("Step number", has("in part 1 of"))
        app.key("BackSpace")
        app.expect("Step", has("Part 1"))
        app.press("Copy Steps")
        app.press("Copy Steps as LaTeX")
        app.expect_words("Steps copied")

    def test_stopping(self):
        app = self.start(TOO_HARD)
        app.find("Stop")
        app.press("Why?")
        app.find("Next Step")
        app.click("Stop")
        app.find("Try Again")
        app.click("Game tree")
        app.find(has("Blue’s option at depth 1"))


if __name__ == "__main__":
    unittest.main()
