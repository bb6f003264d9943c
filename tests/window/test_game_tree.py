"""The game tree in Why."""

import unittest

from explaining import WhyTest
from harness import has


def expect_count(app, words, count):
    app.wait_for(lambda: len(app.find_all(has(words))) == count,
                 lambda: f"{count} of {words!r} in\n{app.tree()}")


class GameTreeTest(WhyTest):
    def test_literal_and_canonical(self):
        app = self.why("Domineering(2, 3)", "Game tree", size=(1024, 600))
        app.find("The start, worth {2 | −1/2}, open")
        expect_count(app, "at depth 1", 7)
        app.key("Down", "Left", "Left", "Left", "Right", "Return")
        expect_count(app, "Blue’s option at depth 2, worth 1,", 2)

        app.click("Canonical")
        expect_count(app, "at depth 1, worth", 2)
        app.find("Red’s option at depth 1, worth −1/2, closed")

    def test_the_keyboard_and_shared_positions(self):
        app = self.why("Nim(2)", "Game tree")
        expect_count(app, "at depth 1, worth", 4)
        app.click("Each position once")
        expect_count(app, "at depth 1, worth", 2)
        app.click("The start, worth ∗2, open")
        expect_count(app, "at depth", 0)
        app.key("Return")
        expect_count(app, "at depth 1", 2)
        app.click(has("worth ∗, closed"))
        app.find(has("at depth 2, worth 0"))

    def test_a_huge_game_is_bounded(self):
        app = self.why("Nim(1000000000000)", "Game tree")
        app.press("More of Blue’s options")
        expect_count(app, "Blue’s option at depth 1", 8)
        for _ in range(8):
            app.press("Open a Level")
        app.expect_words("The tree shows at most")


if __name__ == "__main__":
    unittest.main()
