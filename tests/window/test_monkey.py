"""No crash and no warning under a monkey, and at each pause the panel is the command line's answer.

UPSTAR_MONKEY_STEPS and UPSTAR_MONKEY_SEED set the run. Under .ci/sanitize, a leak fails it too.
"""

import json
import os
import re
import subprocess
import unittest

from harness import App
from monkey import Monkey

STEPS = int(os.environ.get("UPSTAR_MONKEY_STEPS", 500))
SEED = int(os.environ.get("UPSTAR_MONKEY_SEED", 1))
BETWEEN_PAUSES = 50
CLI = os.path.join(os.path.dirname(os.environ["UPSTAR"]), "../cli/upstar-cli")
FACTS = {"Value": "value", "Left stop": "left_stop", "Right stop": "right_stop", "Mean": "mean",
         "Temperature": "temperature", "Birthday": "birthday"}
OUTCOMES = {"L": "Blue wins whoever starts", "R": "Red wins whoever starts",
            "N": "First player wins", "P": "Second player wins"}


def analysis(expression):
    """The incentives of a long sum are out of reach, but they come after all that is compared."""
    for seconds in 2, 60:
        command = [CLI, "analyze", "--json", f"--time-limit={seconds}", "--", expression]
        answer = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)
        if "error" not in answer or all(key in answer for key in FACTS.values()):
            return answer
    raise AssertionError(answer)


def quit_discarding(app):
    """LeakSanitizer speaks only if the program ends by itself."""
    app.action("app.quit")
    try:
        app.answer("Discard")
    except AssertionError:
        if app.process.poll() is None:
            raise
    app.wait_for_exit()


class MonkeyTest(unittest.TestCase):
    def settled_panel(self, app, monkey):
        """With the computer at rest and all revealed. None if a limit or a Stop was met."""
        app.key("Escape")
        for name, state in [("view", "board"), ("person-plays", "both"), ("reveal", "values"),
                            ("convention", "normal")]:
            app.action("win." + name, repr(state))
        for label in app.labels(within=monkey.panel):
            if selected := re.match(r"Part (\d+): ", label):
                app.press(f"Select part {selected[1]}")

        def settled():
            buttons = [node.name for node in app.find_all(role="push button", within=monkey.panel)]
            panel = app.panel(monkey.panel)
            if "Try Again" in buttons or "Nothing Selected" in panel:
                return [None]
            is_of_part = any(re.match(r"Part \d+: ", label) for label in panel)
            is_filled = all(panel.get(label) != "" for label in FACTS)
            return (panel.get("Value") and panel.get("Outcome") and is_filled and not is_of_part
                    and [panel])
        return app.wait_for(settled, lambda: f"the panel to settle: {app.panel()}")[0]

    def compare(self, app, monkey):
        """Gives the position that was compared, or None, and whether play had led to it."""
        panel = self.settled_panel(app, monkey)
        start = app.text("Table expression") if app.find_all("Table expression") else None
        if "start-here" in monkey.enabled_actions():
            app.action("win.start-here")
        app.action("win.mode", "'edit'")
        app.action("win.type-expression")
        app.key("Escape")  # drops what was typed and not taken
        position = app.text("Table expression")
        if panel is None or not position:
            return None, False
        answer = analysis(position)
        story = f"{position} after {list(monkey.trail)}"
        for label, key in FACTS.items():
            if label in panel and "…" not in panel[label]:
                self.assertEqual(panel[label], answer[key], f"{label} of {story}")
        if answer["outcome"] in OUTCOMES:
            self.assertEqual(panel["Outcome"], OUTCOMES[answer["outcome"]], story)
        return position, start != position

    def test_the_window_outlasts_a_monkey(self):
        settings = {"time-limit": 2, "memory-limit": 256, "thinking-time": 1, "message-time": 1}
        positions = []
        with App(size=(1280, 800), settings=settings, motion=True) as app:
            monkey = Monkey(app, SEED)
            for _ in range(STEPS // BETWEEN_PAUSES):
                for _ in range(BETWEEN_PAUSES):
                    monkey.step()
                positions.append(self.compare(app, monkey))
            quit_discarding(app)
        compared = [position for position, _ in positions if position]
        print(f"{STEPS} steps; {len(compared)} of {len(positions)} pauses compared, "
              f"{len(set(compared))} distinct, {sum(played for _, played in positions)} in play")
        self.assertGreaterEqual(len(set(compared)), len(positions) // 3)


if __name__ == "__main__":
    unittest.main()
