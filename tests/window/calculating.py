"""What the tests of the calculator and of the side panel share."""

from harness import WindowTest

TOO_HARD = "Domineering(14, 14)"


def enter(app, line):
    app.set_text("Calculator input", line)
    app.press("Evaluate")
    app.expect("Calculator input", "")


def results(app):
    return [app.text(node) for node in app.find_all("Result")]


def expect_results(app, *expected):
    app.wait_for(lambda: results(app) == list(expected), lambda: f"{expected}, not {results(app)}")


class CalculatorTest(WindowTest):
    def calculator(self, *lines, **options):
        app = self.start(**options)
        app.show_view("calculator")
        app.find("Calculator input")
        for line in lines:
            enter(app, line)
        return app
