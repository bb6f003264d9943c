"""Tells Upstar's leaks from those of the libraries beneath it, in a report of LeakSanitizer.

GTK's file chooser and list of recent files leak. Only whole stacks show whose a leak is, and they
cost ten times the time, so a test that meets those leaks asks for them with @leaks.traced. In any
other test, every leak is a failure.
"""

import os
import re
from unittest import mock

WHOLE_STACKS = "fast_unwind_on_malloc=0:malloc_context_size=40"
OUR_FRAME = re.compile(r"src/(?!libsanitizer/|app/main\.c)[a-z]+/\S+\.[ch]:\d+")

# GLib drops its first table of 2,048 quarks on purpose, when it needs a larger one.
ONLY_THE_QUARKS = "AddressSanitizer: 16384 byte(s) leaked in 1 allocation(s)."
REPORT = re.compile(r"\n=+\n==\d+==ERROR: LeakSanitizer: detected memory leaks.*", re.DOTALL)


def traced(test):
    """Decorates a test, so that it starts programs with whole stacks."""
    return mock.patch.dict(os.environ, UPSTAR_TRACE_LEAKS="1")(test)


def environment():
    """For the program, into which the probe is loaded ahead of the sanitizer."""
    stacks = WHOLE_STACKS if "UPSTAR_TRACE_LEAKS" in os.environ else ""
    return {"ASAN_OPTIONS": "verify_asan_link_order=0:" + stacks}


def is_reported(log):
    return REPORT.search(log) is not None


def without_report(log):
    return REPORT.sub("", log)


def check(log):
    """Fails unless the report shows that nothing which leaked was made at our call."""
    if ONLY_THE_QUARKS in log:
        return
    assert "UPSTAR_TRACE_LEAKS" in os.environ, f"leaked; UPSTAR_TRACE_LEAKS=1 shows where\n{log}"
    ours = [leak for leak in log.split("\n\n") if " leak of " in leak and OUR_FRAME.search(leak)]
    assert not ours, "\n\n".join(ours)
