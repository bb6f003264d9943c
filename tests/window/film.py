"""Films the window: screenshots wait for it to be still, and so miss what it shows in passing."""

import contextlib
import ctypes
import threading

ALL_PLANES, Z_PIXMAP = 0xFFFFFFFF, 2


class XImage(ctypes.Structure):
    _fields_ = [("width", ctypes.c_int), ("height", ctypes.c_int), ("xoffset", ctypes.c_int),
                ("format", ctypes.c_int), ("data", ctypes.c_void_p)]


X = ctypes.CDLL("libX11.so.6")
X.XOpenDisplay.restype = ctypes.c_void_p
X.XCloseDisplay.argtypes = [ctypes.c_void_p]
X.XGetImage.restype = ctypes.POINTER(XImage)
X.XGetImage.argtypes = [ctypes.c_void_p, ctypes.c_ulong, ctypes.c_int, ctypes.c_int, ctypes.c_uint,
                        ctypes.c_uint, ctypes.c_ulong, ctypes.c_int]


def grab(display, window, width, height):
    image = X.XGetImage(display, window, 0, 0, width, height, ALL_PLANES, Z_PIXMAP)
    pixels = ctypes.string_at(image.contents.data, 4 * width * height)
    X.XDestroyImage(image)
    return pixels


@contextlib.contextmanager
def counting(app, colour):
    """Gives a list, which gets the number of pixels of a colour such as "#0048C8" whenever that
    changes, from before the block begins until after it ends."""
    pixel = bytes.fromhex(colour[1:])[::-1]
    geometry = app.geometry()
    display = X.XOpenDisplay(None)
    counts, done = [], threading.Event()

    def look():
        count = grab(display, int(app.window), geometry["WIDTH"], geometry["HEIGHT"]).count(pixel)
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
        X.XCloseDisplay(display)
