"""What is on screen between one state and the next."""

import unittest

from film import counting
from harness import WindowTest, starting
from presenting import Projector

# Red wins the open page, and Blue each covered one.
OPEN_PAGE = "Title=Open\nPart1=Domineering(1, 2)\nReveal=values"
COVERED_PAGES = ["Title=Covered\nPart1=Domineering(2, 1)\nReveal=nothing",
                 "Title=Covered\nPart1=Domineering(4, 1)\nAsk=value\nReveal=nothing"]
BLUE_WINS = "#0042B3"  # the words, on the projector
RED_EDGE = "#DF3339"


class Frames(WindowTest):
    def test_a_page_turn_never_shows_a_covered_answer(self):
        pages = [page for covered in COVERED_PAGES for page in (OPEN_PAGE, covered)]
        text = "".join(f"[Page {number}]\n{page}\n" for number, page in enumerate(pages, 1))
        app = self.start(self.write("lecture.upstar", "[Upstar]\nVersion=1\n" + text),
                         motion=True)
        app.expect("Outcome", starting("Red wins"))
        projector = Projector(app, size=(1024, 576))
        for _ in COVERED_PAGES:
            projector.expect("Open", "Red wins")
            app.wait_for(lambda: not app.shows_colour(BLUE_WINS), "the last answer to go")
            with counting(app, BLUE_WINS) as counts:
                app.key("alt+Next")
                projector.expect("Covered", Outcome=None)
            self.assertEqual(counts, [0])

            with counting(app, BLUE_WINS) as counts:
                app.key("Next")
                app.wait_for(lambda: counts[-1] > 0, "the answer to be filmed")
            app.key("alt+Next")

    def test_with_reduced_motion_a_branch_does_not_fall(self):
        lesson = '[Upstar]\nVersion=1\n[Page 1]\nPart1=Hackenbush("lrr")\nMode=play\nReveal=nothing'
        app = self.start(self.write("stalk.upstar", lesson), motion=False)
        app.find(starting("Blue edge"))
        with counting(app, RED_EDGE) as counts:
            app.press(starting("Blue edge"))
            app.wait_for(lambda: counts[-1] == 0, lambda: f"the branch to go: {counts}")
        self.assertEqual(len(counts), 2, counts)


if __name__ == "__main__":
    unittest.main()
