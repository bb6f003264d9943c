#!/usr/bin/env python3
"""Under a cap of 2 GiB, input past each limit is refused, and the program goes on."""

import os
import unittest

from past_limits import CAP, PAST_A_SMALL_CAP, TOO_GREEDY, TOO_LARGE, TOO_SLOW, Capped, run_capped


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

    def test_the_stack_counts_as_memory(self):
        calls = "def f(x) := if x == 0 then 0 else f(x - 1) + 1; f(9990)"
        self.refuses({"calls": calls}, "memory", "--memory-limit=3")

    def test_pixels_count_as_memory(self):
        done = run_capped(CAP, "draw", "board", "Domineering(4, 4)", "--format=png", "--width=50cm",
                          "--memory-limit=50")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("more than 50 MiB", done.stderr)


@unittest.skipIf(os.environ.get("UPSTAR_SANITIZED"), "a sanitizer cannot run under a cap")
class SmallCaps(unittest.TestCase):
    def test_what_does_not_fit_is_refused(self):
        for cap, options in (200, []), (200, ["--memory-limit=0"]), (400, ["--memory-limit=9999"]):
            with Capped(*options, cap=cap << 20) as program:
                for name, line in PAST_A_SMALL_CAP.items():
                    with self.subTest(name, cap=cap, options=options):
                        self.assertIn(program.ask(line).get("kind"), ("memory", "size"))
                        self.assertEqual(program.ask("Domineering(2, 1)")["result"], "1")

    def test_the_threads_of_a_sweep_fit(self):
        family = "[Domineering(2, n) for n in 1..12]"
        many = run_capped(400 << 20, "sweep", "--jobs=12", family)
        self.assertEqual((many.returncode, many.stderr), (0, ""))
        self.assertEqual(many.stdout, run_capped(400 << 20, "sweep", family).stdout)


if __name__ == "__main__":
    unittest.main()
