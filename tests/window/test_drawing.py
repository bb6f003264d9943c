"""Drawing and playing on the boards of graphs, heaps and game trees."""

import unittest

from harness import WindowTest, starting


def above(point, height, aside=0):
    return point[0] + aside, point[1] - height


class BoardTest(WindowTest):
    def start_playing(self, expression):
        app = self.start(expression, settings={"person-plays": "'both'"})
        app.expect("Value", bool)
        app.action("win.mode", "'play'")
        return app


class Hackenbush(BoardTest):
    def start_blank(self):
        app = self.start('Hackenbush("")', settings={"person-plays": "'both'"})
        app.expect("Value", "0")
        return app

    def test_draw_read_and_play_to_the_end(self):
        app = self.start_blank()
        ground = app.point("Ground, place 3")
        app.drag(above(ground, 6), above(ground, 90))
        app.expect("Value", "1")
        app.click("Red edge")
        app.drag("Joint 1", above(app.point("Joint 1"), 90))
        app.expect("Value", "1/2")
        app.click("Blue edge")
        app.drag("Joint 2", above(app.point("Joint 2"), 70, aside=60))
        app.expect("Value", "3/4")
        app.find("Blue edge 3, from joint 2 to joint 3, weight +1/4")

        app.action("win.mode", "'play'")
        for edge, value in ("Blue edge 3", "1/2"), ("Red edge 2", "1"), ("Blue edge 1", "0"):
            app.click(starting(edge))
            app.expect("Value", value)
        app.expect("Status", lambda text: "Blue wins" in text)

    def test_the_picture_holds_still_during_a_stroke(self):
        app = self.start('Hackenbush("lrlr")')
        joint = app.point("Joint 4")
        with app.holding(joint):
            app.hover(above(joint, 50, aside=80))
            app.expect("Value", "11/16")
            self.assertEqual(app.point("Joint 4"), joint)

    def test_loop_swipe_and_undo(self):
        app = self.start('Hackenbush("lr")')
        app.click("Green edge")
        tip = app.point("Joint 2")
        with app.holding(tip):  # GTK merges motions that come within a frame, so pause at the turn
            app.hover(above(tip, 70, aside=30))
            app.expect("Value", lambda value: value != "1/2")
            app.hover(tip)
        app.find("Green edge 3, a loop at joint 2")
        edge = app.point(starting("Blue edge 1"))
        app.drag(above(edge, 0, aside=-50), above(edge, 0, aside=50), button=3)
        app.expect("Value", "0")
        app.find(lambda name: name.endswith("does not reach the ground"))
        app.action("win.undo")
        app.expect("Table expression", 'Hackenbush("0-1:l,1-2:r,2-2:e")')

    def test_draw_by_keyboard(self):
        app = self.start_blank()
        app.click(above(app.point("Ground, place 3"), 60))
        app.key("space", "Up", "Up", "Up", "space")
        app.expect("Value", "1")
        app.key("space", "Right", "Right", "Up", "space", "space", "space")
        app.expect("Value", "3")
        app.key("Delete")
        app.expect("Value", "1")


class Editors(BoardTest):
    def test_col(self):
        app = self.start('Col("..;0-1")')
        app.drag("Vertex 1, free", above(app.point("Vertex 1, free"), 100))
        app.click("Only for Red")
        app.click("Vertex 0, free")
        app.expect("Table expression", 'Col("r..;0-1,1-2")')

    def test_heaps(self):
        app = self.start('Octal("0.77", 4)')
        app.click("Add a heap")
        app.click("One more in heap 1")
        app.expect("Table expression", 'Octal("0.77", 5, 3)')
        app.click(app.find("Code", role="text"))
        app.key("ctrl+a")
        app.type("0.137")
        app.key("Return")
        app.expect("Table expression", 'Octal("0.137", 5, 3)')


class Moves(BoardTest):
    def play(self, expression, targets, result):
        """Clicks the targets, and waits for the board to have one with the name `result`."""
        app = self.start_playing(expression)
        for target in targets:
            app.click(starting(target))
        app.find(result)
        app.close()

    def test_heap_games(self):
        for case in (
            ("Nim(3, 6)", ["Take 2 from heap 2"], "Heap 2, of 4"),
            ("Kayles(7)", ["Pins 3 and 4"], "Heap 2, of 3"),
            ("DawsonsKayles(7)", ["Pins 1 and 2"], "Heap 1, of 5"),
            ('Octal("0.137", 9)', ["Counter 2 ", "Counter 4 "], "Heap 2, of 5"),
            ("Subtraction([1,3], 7)", ["Take 3"], "Heap 1, of 4"),
            ("PartizanSubtraction([2], [1], 5)", ["Take 2"], "Heap 1, of 3"),
            ("EndNim(2, 1, 3)", ["Take 1 from heap 1"], "Heap 1, of 1"),
            ("Wythoff(3, 5)", ["Square for heaps of 1 and 3"], "The queen, at heaps of 1 and 3"),
            ("Cutcake(2, 5)", ["Cut piece 1 after column 2"], "Piece 2, 2 × 3"),
        ):
            self.play(*case)

    def test_col_and_snort(self):
        self.play('Col("...;0-1,1-2")', ["Vertex 0"], "Vertex 1, only for Red")
        self.play('Snort("...;0-1,1-2")', ["Vertex 0"], "Vertex 1, only for Blue")

    def test_game_tree(self):
        app = self.start_playing("{2|-1/2}")
        app.click("Blue’s option 1, worth 2")
        app.expect("Value", "2")

    def test_typed_amount(self):
        app = self.start_playing("Nim(10**9, 7)")
        app.click("Type how many to take from heap 1")
        app.find("Counters to take")
        app.type("999999993")
        app.key("Return")
        app.find("Heap 1, of 7")


if __name__ == "__main__":
    unittest.main()
