"""The Lattice view, used with the pointer and the keyboard."""

import unittest

from harness import WindowTest, starting, xdotool

DIAGRAM = "Diagram of the day"


class LatticeTest(WindowTest):
    def start_on_lattice(self, *arguments):
        app = self.start(*arguments)
        app.show_view("lattice")
        app.expect("Selection", "22 values · 36 covers · 9 levels")
        return app

    def click_value(self, app, label):
        app.click(app.find(label, within=DIAGRAM))

    def search(self, app, text):
        app.key("ctrl+f")
        app.set_text("Find a value", text)
        app.key("Return")

    def test_a_clicked_value_fills_the_panel(self):
        app = self.start_on_lattice()
        self.click_value(app, "{1 | 0}")
        app.expect("Value", "{1 | 0}")
        app.expect("Temperature", "1/2")
        app.find("Above: 2 values")

    def test_two_values_show_their_join_and_meet(self):
        app = self.start_on_lattice()
        self.click_value(app, "0")
        xdotool("keydown", "ctrl")
        try:
            self.click_value(app, "∗")
        finally:
            xdotool("keyup", "ctrl")
        app.expect("Join", "1/2")
        app.expect("Meet", "−1/2")
        app.expect("Sum", "∗")
        app.expect("Interval", "9 values")
        app.click("Select the Join")
        app.expect("Value", "1/2")

    def test_the_keyboard_walks_compares_and_opens(self):
        app = self.start_on_lattice()
        self.click_value(app, "0")
        app.key("space", "Up")
        app.expect("Selection", "0  <  ↑")
        app.key("Return")
        app.expect("Value of part 1", "↑")

    def test_search_moves_to_the_day_that_has_the_value(self):
        app = self.start_on_lattice()
        self.search(app, "1/64")
        app.expect("Value", "1/64")
        app.expect("Selection", "22 values · 36 covers · 9 levels")
        self.search(app, "3/4")
        app.expect("Selection", starting("3/4 is on level"))
        app.expect("Value", "3/4")

    def test_colours_and_highlights(self):
        app = self.start_on_lattice()
        app.click("Day 3")
        app.choose("Colour by", "Down")
        app.click("First player wins: 1039 values")
        app.expect("Highlighted", "1039 of 1474 values")
        app.choose("Highlight", *["Down"] * 3)
        app.expect("Highlighted", "1122 of 1474 values")
        app.set_text("Test to highlight by", "temperature(g) == 1/2")
        app.expect("Highlighted", "497 of 1474 values")
        app.set_text("Test to highlight by", "g == 1*2")
        app.expect("Highlighted", lambda text: text.startswith("1 of") and "is read as" in text)
        app.set_text("Test to highlight by", "mean(g)")
        app.expect("Highlighted", lambda text: "true or false" in text)
        app.quit()

    def test_day_four_is_refused_and_sampled(self):
        app = self.start_on_lattice()
        app.click("Day 4")
        app.expect_words("more than 10²⁵")
        row = app.find(role="label", within="Values of day 4")
        app.click(row)
        app.expect("Value", app.text(row))


if __name__ == "__main__":
    unittest.main()
