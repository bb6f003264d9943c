"""Films the window: screenshots wait for it to be still, and so miss what it shows in passing."""

import contextlib
import threading

import display


@contextlib.contextmanager
def counting(app, colour):
    """Gives a list, which gets the number of pixels of a colour such as "#0048C8" whenever that
    changes, from before the block begins until after it ends."""
    area = app.area()
    connection = display.connect()
    counts, done = [], threading.Event()

    def look():
        count = display.count_colour(display.grab(area, connection), colour)
        if counts[-1:] != [count]:
            counts.append(count)

    def roll():
        while not done.wait(0.002):
            look()

    look()
    camera = threading.Thread(target=roll)
    camera.start()
    try:
        yield counts
    finally:
        done.set()
        camera.join()
        look()
        display.X.XCloseDisplay(connection)
