"""Runs a transcript: shell commands that begin with "$ ", each followed by what it prints."""

import os
import re
import subprocess
import tempfile
import unittest

from program import PROGRAM


def exchanges(transcript):
    """The pairs of a command and its output. A command goes on after a backslash."""
    return re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", transcript, re.MULTILINE)


def output_of(command, folder, **environment):
    path = os.path.dirname(PROGRAM) + os.pathsep + os.environ["PATH"]
    return subprocess.run(command, shell=True, cwd=folder, stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8",
                          env={**os.environ, "PATH": path, **environment}).stdout


class TranscriptTest(unittest.TestCase):
    maxDiff = None

    def replay(self, transcript, **environment):
        """In an empty folder. Gives the number of commands."""
        pairs = exchanges(transcript)
        with tempfile.TemporaryDirectory() as folder:
            for command, expected in pairs:
                with self.subTest(command):
                    self.assertEqual(output_of(command, folder, **environment), expected)
        return len(pairs)
