#!/usr/bin/env python3
"""The command lines of each release still print what they did.

Never edit a file in frozen/, unless to correct a wrong result. A new release adds its own.
"""

import pathlib
import unittest

from transcript import TranscriptTest

TRANSCRIPTS = sorted(pathlib.Path(__file__).parent.glob("frozen/*.txt"))


class Frozen(TranscriptTest):
    def test_command_lines(self):
        self.assertTrue(TRANSCRIPTS)
        for path in TRANSCRIPTS:
            self.assertGreater(self.replay(path.read_text("utf-8")), 0)


if __name__ == "__main__":
    unittest.main()
