#!/usr/bin/env python3
"""Usage: check-digests.py BENCHMARK quick|slow

Runs those cases of the benchmark, and compares their digests with digests.txt. Times are ignored.
"""

import subprocess
import sys
from pathlib import Path

RECORD = Path(__file__).with_name("digests.txt")


def faults(benchmark, speed):
    def output(*arguments):
        return subprocess.check_output([benchmark, *arguments], text=True).splitlines()

    rows = [line.split() for line in RECORD.read_text().splitlines() if not line.startswith("#")]
    recorded = {name: digest for name, digest, kind in rows if kind in ("quick", "slow")}
    for name in sorted(recorded.keys() ^ set(output("--list"))):
        yield f"{name} must be both a case of the benchmark and a row of {RECORD.name}"

    chosen = [name for name, _, kind in rows if kind == speed]
    found = {row[0]: row[-1] for row in map(str.split, output(*chosen))}
    for name in chosen:
        if found.get(name) != recorded[name]:
            yield f"{name} has the digest {found.get(name)}, but {RECORD.name} has {recorded[name]}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(*sys.argv[1:])) or None)
