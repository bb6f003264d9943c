"""Usage: generate.py man|markdown|bash|zsh|fish UPSTAR_CLI SOURCE

Prints a man page, from a template or a page of the manual, or a script for completion, for which
the source is the page of the manual that lists the topics of `explain`.
"""

import os
import sys
from pathlib import Path

import completion
import roff
from commands import Program


def generate(kind: str, program: Program, source: str) -> str:
    if kind == "man":
        return roff.from_template(source, program, os.environ["DOCDIR"])
    if kind == "markdown":
        return roff.from_markdown(source, program)
    return completion.SHELLS[kind](program, completion.Words(program, source))


if __name__ == "__main__":
    output = generate(sys.argv[1], Program(sys.argv[2]), Path(sys.argv[3]).read_text("utf-8"))
    sys.stdout.buffer.write(output.encode())
