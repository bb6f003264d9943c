"""The board widget, on the games of grids and strips."""

import unittest

from harness import WindowTest

# A position, the targets that Blue clicks, and squares as they then read.
MOVES = [
    ('Domineering("..|..")', ["Lay a domino on b2 and b1"], ["b1: Vertical domino", "a1: Empty"]),
    ('Cram("..|..")', ["Lay a domino on a1 and b1"], ["b1: Horizontal domino", "b2: Empty"]),
    ('Clobber("oxo")', ["b1: Blue stone", "c1: Red stone"], ["b1: Empty", "c1: Blue stone"]),
    ('Konane("xo.o.")', ["a1: Blue stone", "e1: Empty"], ["d1: Empty", "e1: Blue stone"]),
    ('Amazons("x..|..o")', ["a2: Blue queen", "c2: Empty", "b1: Empty"],
     ["c2: Blue queen", "b1: Arrow"]),
    ('NoGo("...|...")', ["b2: Empty"], ["b2: Blue stone"]),
    ('Pawns("o|.|.|x|.")', ["a2: Blue pawn", "a4: Empty"], ["a4: Blue pawn", "a2: Empty"]),
    ('ToadsAndFrogs("tf.f")', ["1: Blue toad"], ["3: Blue toad", "2: Red frog"]),
    ('ElephantsAndRhinos("t..f")', ["1: Blue elephant"], ["2: Blue elephant"]),
    ('TopplingDominoes("rlr")', ["Topple domino 2 to the left"], ["1: Empty", "3: Red domino"]),
]


class GridTest(WindowTest):
    def play(self, expression):
        app = self.start(expression, settings={"person-plays": "'both'"})
        app.action("win.mode", "'play'")
        return app

    def expect_table(self, app, text):
        app.expect("Table expression", text)


class Playing(GridTest):
    def test_a_move_in_every_game_by_pointer(self):
        for expression, clicks, squares in MOVES:
            with self.play(expression) as app:
                board = app.find("Position")
                for target in clicks:
                    app.click(app.find(target, within=board))
                for square in squares:
                    app.find(square, within=board)

    def test_a_move_by_keyboard(self):
        app = self.play('Amazons("x..|..o")')
        app.click("b1: Empty")
        app.key("Tab", "shift+Tab", "Home", "space", "Right", "space", "Escape")
        app.key("Left", "space", "Right", "Right", "Return", "Down", "Left", "space")
        app.find("c2: Blue queen")
        app.find("b1: Arrow")

    def test_dragging_a_piece(self):
        app = self.play('Clobber("oxo")')
        app.drag("b1: Blue stone", "a1: Red stone")
        app.find("a1: Blue stone")

    def test_a_screen_reader_can_move(self):
        app = self.play('Domineering("..|..")')
        app.action("win.reveal", "'moves'")
        move = app.find("Lay a domino on b2 and b1")
        app.wait_for(lambda: move.description == "Blue can play: b2–b1. It wins. It leads to 1.",
                     lambda: f"the move's verdict, not {move.description!r}")
        app.press("Lay a domino on a2 and a1")
        app.find("a1: Vertical domino")

    def test_clicks_that_make_no_move(self):
        app = self.play('Clobber("xo.xo")')
        for target in ["b1: Red stone", "a1: Blue stone", "c1: Empty", "b1: Red stone",
                       "a1: Blue stone", "d1: Blue stone", "e1: Red stone"]:
            app.click(target)
        app.find("e1: Blue stone")
        app.find("b1: Red stone")


class Editing(GridTest):
    def test_a_stroke_is_one_step_to_undo(self):
        app = self.start('Domineering("#...|....")')
        app.drag("b2: Empty", "d2: Empty", steps=1)
        self.expect_table(app, 'Domineering("####|....")')
        app.click("c2: Block", button=3)
        self.expect_table(app, 'Domineering("##.#|....")')
        app.action("win.undo")
        app.action("win.undo")
        self.expect_table(app, 'Domineering("#...|....")')

    def test_escape_takes_a_stroke_back(self):
        app = self.start('Domineering("#..")')
        with app.holding("c1: Empty"):
            app.find("c1: Block")
            app.key("Escape")
        app.find("c1: Empty")

    def test_another_tool_takes_a_stroke_back(self):
        """The part that the stroke had made is freed while the other boards are told."""
        app = self.start('Clobber("xo.") + Nim(2)')
        with app.holding("c1: Empty"):
            app.find("c1: Blue stone")
            app.press("Red stone")
            app.find("c1: Empty")
        app.click("c1: Empty")
        self.expect_table(app, 'Clobber("xoo") + Nim(2)')

    def test_tools_and_size(self):
        app = self.start('Clobber("x.")')
        app.click("Red stone")
        app.click("b1: Empty")
        self.expect_table(app, 'Clobber("xo")')
        app.click(app.point("Rows", 0.1), count=2)
        app.key("ctrl+a", "2", "Return")
        self.expect_table(app, 'Clobber("xo|ox")')

    def test_by_keyboard(self):
        app = self.start('Domineering("#..|...")')
        app.click("b2: Empty", button=3)
        app.key("Left", "Delete", "Down", "shift+Right", "Up", "Right", "space")
        self.expect_table(app, 'Domineering("..#|##.")')

    def test_an_edit_against_the_rules_is_refused(self):
        app = self.start('NoGo("x..")')
        app.click("Red stone")
        app.click("b1: Empty")
        app.click("c1: Empty")
        self.expect_table(app, 'NoGo("x.o")')

    def test_a_long_board_scrolls_to_the_cursor(self):
        app = self.start('ToadsAndFrogs("t' + "." * 398 + 'f")')
        app.click("2: Empty", button=3)
        app.key("End")
        app.click("399: Empty")
        app.find("399: Blue toad")


if __name__ == "__main__":
    unittest.main()
