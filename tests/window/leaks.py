"""Tells Upstar's leaks from those of the libraries beneath it, in a report of LeakSanitizer.

GTK's file chooser and list of recent files leak. Only whole stacks show whose a leak is, and they
cost ten times the time, so they are traced only once a run has leaked.
"""

import os
import re
from unittest import mock

WHOLE_STACKS = "fast_unwind_on_malloc=0:malloc_context_size=40"
OUR_FRAME = re.compile(r"src/(?!libsanitizer/|app/main\.c)[a-z]+/\S+\.[ch]:\d+")


class Untraced(AssertionError):
    """The program leaked, and the report cannot say where."""


def traced():
    """A context in which programs are started with whole stacks."""
    return mock.patch.dict(os.environ, ASAN_OPTIONS=WHOLE_STACKS)


def is_reported(log):
    return "LeakSanitizer: detected memory leaks" in log


def check(log):
    """Fails unless the report shows that nothing which leaked was made at our call."""
    if os.environ.get("ASAN_OPTIONS") != WHOLE_STACKS:
        raise Untraced(f"leaked\n{log}")
    ours = [leak for leak in log.split("\n\n") if " leak of " in leak and OUR_FRAME.search(leak)]
    assert not ours, "\n\n".join(ours)
