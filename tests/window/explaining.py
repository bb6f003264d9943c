"""What the tests of Why share."""

from harness import WindowTest, has


def open_why(app, topic=None):
    app.press("Why?")
    app.expect("Step number", has("Step 1"))
    if topic:
        app.click(topic)


def step_to(app, *words):
    """Goes forward with the arrow key until the sentence has these words."""
    app.expect("Step number", has("Step"))
    while not has(*words)(app.text("Step")):
        _, number, _, count = app.text("Step number").split()
        assert number != count, f"no step says {words!r}; the last is {app.text('Step')!r}"
        app.key("Right")
        app.expect("Step number", f"Step {int(number) + 1} of {count}")


class WhyTest(WindowTest):
    def why(self, expression, topic=None, **options):
        app = self.start(expression, **options)
        app.expect("Table expression", has(expression[:3]))
        app.expect("Outcome", bool)
        open_why(app, topic)
        return app
