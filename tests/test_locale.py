#!/usr/bin/env python3
"""In Spanish, with its decimal comma, people read Spanish and programs read what they always do."""

import os
import pathlib
import re
import subprocess
import tempfile
import unittest

from transcript import TranscriptTest, output_of

TESTS = pathlib.Path(__file__).parent
LOCALES = tempfile.TemporaryDirectory()
SPANISH = {"LOCPATH": LOCALES.name, "LC_ALL": "es_ES.UTF-8", "LANGUAGE": "es"}


def setUpModule():
    unittest.addModuleCleanup(LOCALES.cleanup)
    subprocess.run(["localedef", "-i", "es_ES", "-f", "UTF-8",
                    os.path.join(LOCALES.name, "es_ES.UTF-8")], check=True)


def translations():
    """The pairs of a string and its Spanish, for each plural form too."""
    text = subprocess.run(["msgcat", "--no-wrap", TESTS.parent / "po/es.po"], check=True,
                          stdout=subprocess.PIPE, encoding="utf-8").stdout
    for entry in text.split("\n\n")[1:]:
        sources = re.findall(r'^msgid(?:_plural)? "(.+)"$', entry, re.MULTILINE)
        yield from zip(sources, re.findall(r'^msgstr(?:\[\d\])? "(.+)"$', entry, re.MULTILINE))


class Spanish(TranscriptTest):
    def output(self, command, **environment):
        with tempfile.TemporaryDirectory() as folder:
            return output_of(command, folder, **environment)

    def test_people_read_spanish(self):
        for command, words in [("--help", "Órdenes"), ("eval 1/0", "dividir entre cero"),
                               ("analyze 1/2", "Gana Azul"), ("explain '{0,-1|1}'", "dominada")]:
            self.assertIn(words, self.output("upstar-cli " + command, **SPANISH))

    def test_frozen_output_is_the_same(self):
        for path in TESTS.glob("frozen/*.txt"):
            self.assertGreater(self.replay(path.read_text("utf-8"), **SPANISH), 0)

    def test_output_for_programs_is_the_same(self):
        for command in ["eval --json --time-limit 9.5 1/0 2*3 '0.25 + 1000000'",
                        "analyze --json pi 'Nim(1000, 2000)' on",
                        "explain --json 'Hackenbush(\"BRB\")'",
                        "draw thermograph '{3/2|0}' --width 7.5cm --format tikz",
                        "draw board 'Nim(2) + 1/2' --format svg",
                        "draw lattice 2 --format dot",
                        "sweep '[0, 2000]' --columns '1/g,atomic_weight' 2>/dev/null"]:
            with self.subTest(command):
                usual = self.output("upstar-cli " + command)
                self.assertGreater(len(usual.splitlines()), 0)
                self.assertEqual(self.output("upstar-cli " + command, **SPANISH), usual)

    def test_derivations_keep_their_arguments(self):
        pairs = [pair for pair in translations() if re.search(r"\{\d\}", pair[0])]
        self.assertGreater(len(pairs), 100)
        for source, spanish in pairs:
            for pattern in r"\{\d\}", r"\$[^$]*\$":
                self.assertEqual(set(re.findall(pattern, spanish)),
                                 set(re.findall(pattern, source)), source)


if __name__ == "__main__":
    unittest.main()
