"""How things are placed, in a small window and in a large one."""

import unittest

from harness import WindowTest, xdotool
from lessons import LessonTest

LARGE = (1800, 1100)


def edge(number):
    return lambda name: f" edge {number}," in name


class LayoutTest(WindowTest):
    def test_hackenbush_parts_share_a_ground_and_a_scale(self):
        app = self.start('Hackenbush("r") + Hackenbush("lrl") + Hackenbush("lrrlrlrlrl")',
                         size=LARGE)
        app.expect("Value of part 3", lambda text: "/" in text)

        def feet():
            boxes = [app.extents(app.find(edge(1), within=f"Part {part}")) for part in (1, 2, 3)]
            return [(top, height) for _, top, _, height in boxes]

        def are_level():
            return all(0 < max(sizes) <= min(sizes) + 2 for sizes in zip(*feet()))

        for mode in "edit", "play":
            app.action("win.mode", repr(mode))
            app.find("Clear" if mode == "edit" else "Hint")
            app.wait_for(are_level, lambda: f"the first edges to be level: {feet()}")

    def test_no_view_stretches_a_small_window(self):
        app = self.start(size=(1024, 600))
        for view, page, sign in [("lattice", "Census", "Reach"), ("lattice", "Company", "Verdict"),
                                 ("numbers", "Arithmetic", "Working")]:
            app.show_view(view)
            app.click(page)
            app.point(sign)
            self.assertIn("1024x600", xdotool("getwindowgeometry", app.window), page)

    def test_the_enlarged_tree_of_numbers_follows_the_pointer(self):
        app = self.start(size=LARGE)
        app.show_view("numbers")
        app.click(app.find("−2", within="Tree of numbers"))
        app.expect("Value", "−2")
        flag = app.point(app.find("Left flag", within="Tree of numbers"))
        x, _ = app.point(app.find("2", within="Tree of numbers"))
        app.drag(flag, (x, flag[1]))
        app.expect("Simplest number", "3")


class LatticePageTest(LessonTest):
    def test_the_table_of_the_page_before_is_not_tagged(self):
        app = self.open_lesson("[Upstar]\nVersion=1\n[Page 1]\nPart1=Nim(2)\n"
                               "[Page 2]\nView=lattice\nDay=2\nSelect1=1\n")
        app.action("win.next-page")
        app.expect("Value", "1")
        app.expect("Temperature", "−1")
        node = app.find("∗2", within="Diagram of the day")
        self.assertEqual(node.description, "")

        app.show_view("board")
        app.expect("Value", "∗2")
        app.show_view("lattice")
        app.wait_for(lambda: node.description == "on the board", "the tag")


if __name__ == "__main__":
    unittest.main()
