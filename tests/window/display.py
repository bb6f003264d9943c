"""The X server's pointer, keyboard and pixels. xdotool's library saves a process for each step."""

import ctypes
import functools
import subprocess
from ctypes import c_char_p, c_int, c_uint, c_ulong, c_void_p

ALL_PLANES, Z_PIXMAP = 0xFFFFFFFF, 2
FOCUSED_WINDOW = 0


class XImage(ctypes.Structure):
    _fields_ = [("width", c_int), ("height", c_int), ("xoffset", c_int), ("format", c_int),
                ("data", c_void_p)]


X = ctypes.CDLL("libX11.so.6")
X.XOpenDisplay.restype = c_void_p
X.XDefaultRootWindow.restype = c_ulong
X.XGetImage.restype = ctypes.POINTER(XImage)
X.XGetImage.argtypes = [c_void_p, c_ulong, c_int, c_int, c_uint, c_uint, c_ulong, c_int]
XDO = ctypes.CDLL("libxdo.so.3")
XDO.xdo_new_with_opened_display.restype = c_void_p


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def connect():
    """A connection belongs to one thread."""
    return c_void_p(X.XOpenDisplay(None))


@functools.cache
def _shared():
    connection = connect()
    return connection, c_void_p(XDO.xdo_new_with_opened_display(connection, None, 0))


def _send(function, window, *arguments):
    """Returns when the server has passed the events on."""
    connection, xdo = _shared()
    assert function(xdo, c_ulong(int(window)), *arguments) == 0, f"X refused {arguments}"
    X.XSync(connection, 0)


def move_pointer(window, x, y):
    _send(XDO.xdo_move_mouse_relative_to_window, window, x, y)


def rest_pointer():
    """In the far corner, so that no test finds it where the last one left it."""
    move_pointer(X.XDefaultRootWindow(_shared()[0]), *(side - 1 for side in screen_size()))


def press_button(button):
    _send(XDO.xdo_mouse_down, FOCUSED_WINDOW, button)


def release_button(button):
    _send(XDO.xdo_mouse_up, FOCUSED_WINDOW, button)


def press_key(key):
    _send(XDO.xdo_send_keysequence_window, FOCUSED_WINDOW, c_char_p(key.encode()), 0)


def type_text(text):
    _send(XDO.xdo_enter_text_window, FOCUSED_WINDOW, c_char_p(text.encode()), 0)


def grab(area, connection=None):
    """The screen's pixels in an area (x, y, width, height): blue, green, red and a spare byte."""
    connection = connection or _shared()[0]
    image = X.XGetImage(connection, X.XDefaultRootWindow(connection), *area, ALL_PLANES, Z_PIXMAP)
    pixels = ctypes.string_at(image.contents.data, 4 * area[2] * area[3])
    X.XDestroyImage(image)
    return pixels


def screen_size():
    connection, _ = _shared()
    return X.XDisplayWidth(connection, 0), X.XDisplayHeight(connection, 0)


def count_colour(pixels, colour):
    """How many are exactly a colour such as "#0048C8"."""
    return pixels.count(bytes.fromhex(colour[1:])[::-1])
