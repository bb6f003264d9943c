#!/usr/bin/env python3
"""Prints how long each refusal takes on the clock, under a cap of 2 GiB and a limit of 5 s."""

import pathlib
import sys
import time

sys.path.insert(0, str(pathlib.Path(__file__).parent.parent))
from past_limits import TOO_GREEDY, TOO_LARGE, TOO_SLOW, Capped  # noqa: E402

with Capped("--time-limit=5") as program:
    for name, line in {**TOO_LARGE, **TOO_SLOW, **TOO_GREEDY}.items():
        start = time.monotonic()
        answer = program.ask(line)
        milliseconds = 1000 * (time.monotonic() - start)
        print(f"{name:20}{milliseconds:6.0f} ms  {answer.get('kind', ''):7}"
              f"{answer.get('error', 'NOT REFUSED')[:90]}")
