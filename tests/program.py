"""The upstar-cli that is under test."""

import os
import subprocess

PROGRAM = os.path.abspath(os.environ.get("UPSTAR_CLI", "build/src/cli/upstar-cli"))
PATIENCE = 60
ENDLESS = "Domineering(12, 12)"


def run(*arguments, given=b"", **environment):
    done = subprocess.run(
        [PROGRAM, *arguments],
        input=given,
        capture_output=True,
        timeout=PATIENCE,
        env={**os.environ, **environment},
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()
