"""Whatever the size of the input, the interface thread has little to do, and never sleeps."""

import os
import subprocess
import unittest

from harness import WindowTest, has
from huge import CASES, WatchedApp, type_on_board

MOST_BYTES_LAID_OUT = 5000
MOST_DIGITS_CONVERTED = 1000


class Huge(WindowTest):
    def watch(self, *arguments):
        app = WatchedApp(*arguments)
        self.addCleanup(app.close)
        return app

    def check(self, case):
        figures = case(self.watch, self.home).figures()
        self.assertIn(figures["bytes_laid_out"], range(1, MOST_BYTES_LAID_OUT))
        self.assertLess(figures.get("digits_converted", 0), MOST_DIGITS_CONVERTED)

    def test_the_program_has_no_call_that_sleeps(self):
        imports = subprocess.check_output(["nm", "-Du", os.environ["UPSTAR"]], text=True).split()
        self.assertIn("g_application_run", imports)
        self.assertEqual([name for name in imports if "sleep" in name], [])

    def test_an_entry_keeps_and_copies_what_it_abbreviates(self):
        app = self.start()
        type_on_board(app, "1" + " " * 70000 + "+1")
        app.expect("Value", "2")
        app.set_text("Table expression", "3" + " " * 70000 + "+1")
        app.key("End", "0", "ctrl+a", "ctrl+c")
        app.show_view("numbers")
        app.expect("Value", "3/4")
        app.click("Number")
        app.key("ctrl+a", "ctrl+v")
        app.expect("Value", "13")
        app.key("End", "BackSpace")
        app.expect("Number", "")
        app.key("ctrl+z")
        app.expect("Value", "13")

    def test_a_long_number_is_chosen_whole(self):
        app = self.start()
        app.show_view("numbers")
        app.expect("Value", "3/4")
        app.set_text("Number", "10**70000")
        app.expect("Value", has("1000", "…"))
        app.press("Scales")
        app.press(lambda name: "…" in name and name.endswith("0002"))
        whole, shown = "1" + "0" * 69999 + "2", "⟨100000000000…000000000002: 70001 characters⟩"
        app.expect("Number", lambda text: text in (whole, shown))  # which, depends on the GTK


for each in CASES:
    setattr(Huge, "test_" + each.__name__, lambda self, case=each: self.check(case))

if __name__ == "__main__":
    unittest.main()
