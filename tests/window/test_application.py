"""The window itself: its menu, its preferences, its command line and its end."""

import os
import subprocess
import unittest

from harness import App, WindowTest, gtk_is_before


def saved_settings(app):
    with open(os.path.join(app.home, ".config/glib-2.0/settings/keyfile")) as file:
        return file.read()


class AppLeftToChoose(App):
    def _environment(self):
        return {name: value for name, value in super()._environment().items()
                if name not in ("GSK_RENDERER", "GDK_DEBUG")}


class ApplicationTest(WindowTest):
    def test_the_menu_sets_the_style_and_quitting_is_clean(self):
        app = self.start()
        app.click("Main Menu")
        app.press("Dark")
        app.wait_for(lambda: "colour-scheme='dark'" in saved_settings(app), "the saved style")
        self.assertEqual(app.quit(), "")

    def test_gl_is_not_run_in_software(self):
        if any(map(os.path.exists, ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"])):
            self.skipTest("there is a graphics card")
        if not gtk_is_before("4.14"):
            self.skipTest("this GTK is left to choose")
        with AppLeftToChoose("Nim(3)") as app:
            app.expect("Value", "∗3")
            with open(f"/proc/{app.process.pid}/maps") as maps:
                self.assertNotIn("libLLVM", maps.read())

    def test_preferences_are_saved(self):
        app = self.start()
        app.key("ctrl+comma")
        app.set_value("Time limit", 7)
        app.wait_for(lambda: "time-limit=7\n" in saved_settings(app), "the saved limit")

    def test_about_and_shortcuts_open(self):
        app = self.start()
        app.action("app.about")
        app.window = app.focus_window("About")
        app.click(app.find("Details", "list item"))
        app.expect_words("combinatorial game theory")
        app.action("win.show-help-overlay")
        app.expect_words("Keyboard shortcuts")

    def test_two_arguments_are_wrong_usage(self):
        run = subprocess.run([os.environ["UPSTAR"], "1", "2"], capture_output=True, text=True)
        self.assertEqual(run.returncode, 2)
        self.assertIn("Usage: upstar", run.stderr)

    def test_a_message_replaces_the_last(self):
        app = self.start("Nim(3)")
        app.expect("Value", "∗3")
        app.action("win.copy-part")
        app.expect_words("The expression has been copied.")
        app.press("Copy Value")
        app.press("Copy as ASCII")
        app.expect_words("Value copied")
        self.assertNotIn("The expression has been copied.", app.labels())


if __name__ == "__main__":
    unittest.main()
