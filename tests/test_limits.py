#!/usr/bin/env python3
"""Under a cap of 2 GiB, input past each limit is refused, and the program goes on."""

import os
import unittest

from past_limits import TOO_GREEDY, TOO_LARGE, TOO_SLOW, Capped


class Limits(unittest.TestCase):
    def refuses(self, lines, kind, *options):
        with Capped(*options) as program:
            program.ask("kept := {2|-1/2}")
            for name, line in lines.items():
                with self.subTest(name):
                    answer = program.ask(line)
                    self.assertEqual(answer.get("kind"), kind, answer.get("error"))
                    self.assertEqual(program.ask("kept == Domineering(2, 3)")["result"], "true")

    def test_each_stated_limit(self):
        self.refuses(TOO_LARGE, "size")

    def test_the_time_limit(self):
        self.refuses(TOO_SLOW, "time", "--time-limit=1")

    def test_the_memory_limit(self):
        self.refuses(TOO_GREEDY, "memory", "--memory-limit=100")

    @unittest.skipIf(os.environ.get("UPSTAR_SANITIZED"), "a sanitizer cannot run under the cap")
    def test_the_usual_memory_limit_keeps_under_the_cap(self):
        self.refuses({"lists": TOO_GREEDY["lists"]}, "memory")


if __name__ == "__main__":
    unittest.main()
