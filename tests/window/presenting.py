"""Drives the projector, which is a second window of the program."""

from harness import xdotool

TITLE = "Upstar Presentation"
STARK_BLUE = "#0048C8"  # of the contrast palette


class Projector:
    """Opens it with a key. While it is open, the App's keys and screenshots go to it."""

    def __init__(self, app, key="F5", size=None):
        self.app = app
        self._owner = app.window
        app.key(key)
        app.window = app.focus_window(TITLE)
        self.root = app.find(TITLE, role="frame")
        if size:
            xdotool("windowsize", "--sync", app.window, *size)
        app.focus(app.window)

    def size(self):
        geometry = self.app.geometry()
        return geometry["WIDTH"], geometry["HEIGHT"]

    def find(self, name=None, role=None):
        return self.app.find(name, role, within=self.root)

    def shown(self):
        """The labels that have text, by name."""
        labels = self.app.find_all(role="label", within=self.root)
        return {node.name: node.text for node in labels if node.text}

    def expect(self, *words, **named):
        """Waits for labels that contain the words, and for those named to be as given. None is
        for one that must be absent, and an underscore for a space in a name."""
        def holds():
            shown = self.shown()
            return (all(any(each in text for text in shown.values()) for each in words)
                    and all(shown.get(name.replace("_", " ")) == text
                            for name, text in named.items()))
        self.app.wait_for(holds, lambda: f"{words} and {named} in {self.shown()}")

    def box(self, name, role=None):
        return self.app.extents(self.find(name, role))

    def click(self, name):
        self.app.click(self.find(name))

    def wait_until_closed(self):
        self.app.wait_until_gone(TITLE, role="frame")
        self.app.window = self._owner
        self.app.focus(self._owner)

    def leave(self):
        self.app.key("Escape")
        self.wait_until_closed()
