#!/usr/bin/env python3
"""The files that commands write: whole or as they were, and never in a document's place."""

import pathlib
import resource
import subprocess
import tempfile
import unittest

from program import PATIENCE, PROGRAM, run

LESSON = "[Upstar]\nVersion=1\n[Page 1]\nPart1=Nim(3)\n"
COMMANDS = [("worksheet", "--game", "nim", "--count", "1"),
            ("draw", "board", "Nim(3)", "--format", "pdf")]


class OutputFiles(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def assert_kept(self, command, path):
        before = path.read_bytes()
        status, _, message = run(*command, "-o", path)
        self.assertEqual((status, path.read_bytes()), (1, before))
        self.assertIn("it is an Upstar document", message)

    def test_no_command_replaces_a_document(self):
        documents = {"lesson.upstar": LESSON.encode(), "week1": LESSON.encode("utf-16"),
                     "newer.pdf": LESSON.replace("=1", "=99", 1).encode("utf-8-sig"),
                     "damaged": b"# caf\xe9\r\n[upstar]\r\n"}
        for name, content in documents.items():
            (self.folder / name).write_bytes(content)
        (self.folder / "link.pdf").symlink_to("lesson.upstar")
        for command in COMMANDS:
            for path in list(self.folder.iterdir()):
                with self.subTest(command=command[0], file=path.name):
                    self.assert_kept(command, path)

    def test_a_page_is_not_drawn_over_its_own_file(self):
        path = self.folder / "lesson.svg"
        path.write_text(LESSON)
        self.assert_kept(("draw", "page", path), path)

    def test_no_output_is_named_as_a_document(self):
        for command in COMMANDS:
            status, _, message = run(*command, "-o", self.folder / "new.UPSTAR")
            self.assertEqual((status, list(self.folder.iterdir())), (1, []))
            self.assertIn("extension is that of a document", message)

    def test_an_old_file_outlasts_a_failed_write_and_no_other(self):
        path = self.folder / "old.pdf"
        for command in COMMANDS:
            path.write_text("mine")
            done = subprocess.run(
                [PROGRAM, *command, "-o", path], capture_output=True, text=True, timeout=PATIENCE,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
            self.assertEqual((done.returncode, path.read_text()), (1, "mine"))
            self.assertIn("could not be written", done.stderr)
            self.assertEqual(list(self.folder.iterdir()), [path])
            self.assertEqual(run(*command, "-o", path)[0], 0)
            self.assertTrue(path.read_bytes().startswith(b"%PDF"))


if __name__ == "__main__":
    unittest.main()
