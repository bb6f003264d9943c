#!/usr/bin/env python3
"""upstar-cli draw: each format as other programs read it, and each way to fail."""

import os
import pathlib
import resource
import shutil
import signal
import struct
import subprocess
import tempfile
import unittest
import zlib
from xml.etree import ElementTree

from program import PROGRAM

TITLE = "<b> & 5% \\input{x} \"q\" (é) ↑∗ &amp; \\N \\"
FIGURES = [["board", 'Hackenbush("lrl") + Domineering(2, 3) + ^*', "--values"],
           ["thermograph", "{3|{1|0}}"], ["tree", "Nim(2)"], ["lattice", "2"], ["numbers", "1/3"]]
SVG = "{http://www.w3.org/2000/svg}"


def needs(tool):
    return unittest.skipUnless(shutil.which(tool), f"{tool} is not installed")


def through(command, data):
    done = subprocess.run(command, input=data, capture_output=True, check=True)
    assert not done.stderr, done.stderr
    return done.stdout.decode()


def chunks(png):
    """Those of a PNG, by name, once their checksums have been checked."""
    found, at = {}, 8
    while at < len(png):
        end = at + 8 + int.from_bytes(png[at:at + 4], "big")
        assert zlib.crc32(png[at + 4:end]).to_bytes(4, "big") == png[end:end + 4]
        found[png[at + 4:at + 8]], at = png[at + 8:end], end + 4
    return found


class Draw(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def attempt(self, *arguments, **options):
        headless = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        return subprocess.run([PROGRAM, "draw", *arguments], cwd=self.folder, env=headless,
                              capture_output=True, **options)

    def draw(self, *arguments):
        done = self.attempt(*arguments)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        return done.stdout

    def tikz(self, *arguments):
        return self.draw(*arguments, "--format", "tikz").decode("ascii")

    def refused(self, status, words, *arguments, **options):
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        done = self.attempt(*arguments, **options)
        self.assertIn(words, done.stderr.decode())
        self.assertEqual((done.returncode, done.stdout), (status, b""))
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)

    def test_the_extension_chooses_the_format_and_the_bytes_never_vary(self):
        for figure in FIGURES:
            for ending, start in [("svg", b"<?xml"), ("PDF", b"%PDF-1.5"), ("png", b"\x89PNG"),
                                  ("tex", b"% Drawn")]:
                with self.subTest(figure=figure, ending=ending):
                    self.draw(*figure, "-o", "figure." + ending)
                    data = (self.folder / ("figure." + ending)).read_bytes()
                    self.assertTrue(data.startswith(start))
                    self.assertNotIn(b"CreationDate", data)
                    self.assertEqual(self.draw(*figure, "--format", ending), data)

    def test_a_title_stays_text_in_svg(self):
        svg = self.draw("board", "1", "--title", TITLE + "\x01😀", "--format", "svg")
        self.assertEqual(ElementTree.fromstring(svg).findtext(SVG + "title"), TITLE + " 😀")

    @needs("xmllint")
    def test_svg_is_well_formed(self):
        for figure in FIGURES:
            svg = self.draw(*figure, "--title", TITLE, "--format", "svg")
            self.assertEqual(through(["xmllint", "--noout", "--nonet", "-"], svg), "")

    def test_a_title_stays_text_in_pdf(self):
        pdf = self.draw("lattice", "2", "--title", TITLE, "--format", "pdf")
        text = through(["pdftotext", "-", "-"], pdf)
        self.assertIn("".join(TITLE.split()), "".join(text.split()))

    def test_a_small_pdf_keeps_its_labels(self):
        pdf = self.draw("lattice", "2", "--width", "1cm", "--format", "pdf")
        self.assertIn("↑∗", through(["pdftotext", "-", "-"], pdf))

    @needs("dot")
    def test_graphviz_reads_a_lattice(self):
        graph = self.draw("lattice", "2", "--title", TITLE, "--format", "dot")
        svg = ElementTree.fromstring(through(["dot", "-Tsvg"], graph))
        kinds = [group.get("class") for group in svg.iter(SVG + "g")]
        self.assertEqual((kinds.count("node"), kinds.count("edge")), (22, 36))
        texts = {text.text for text in svg.iter(SVG + "text")}
        self.assertLessEqual({TITLE, "↑∗", "{1 | 0}"}, texts)

    def test_the_width_is_the_same_in_every_format(self):
        figure = ["thermograph", "+-1", "--width", "2in", "--format"]
        self.assertIn(b'width="144pt"', self.draw(*figure, "svg"))
        self.assertIn(b"rectangle (50.8,", self.draw(*figure, "tikz"))
        png = chunks(self.draw(*figure, "png", "--dpi", "254"))
        self.assertEqual(png[b"IHDR"][:4], struct.pack(">I", 508))
        self.assertEqual(png[b"pHYs"], struct.pack(">IIB", 10000, 10000, 1))

    def test_print_has_only_greys(self):
        for figure in FIGURES:
            lines = self.tikz(*figure, "--print").splitlines()
            colours = {line[-7:-1] for line in lines if "definecolor" in line}
            self.assertEqual({colour[:2] * 3 for colour in colours}, colours)
            self.assertIn("000000", colours)
        self.assertIn("{2A76D8}", self.tikz("board", "1"))

    def test_values_appear_only_when_wanted(self):
        stalk, value = 'Hackenbush("lrl")', r"{$\frac{3}{4}$}"
        self.assertNotIn(r"\node", self.tikz("board", stalk))
        self.assertIn(value, self.tikz("board", stalk, "--values"))
        self.assertIn(value, self.tikz("tree", stalk))
        self.assertNotIn(r"\node", self.tikz("tree", stalk, "--no-values"))

    def test_a_tree_has_every_option_down_to_its_depth(self):
        for options, nodes in [("--depth 1", 15), ("--depth 1 --shared", 8), ("--depth 2", 99)]:
            code = self.tikz("tree", "*7", "--standalone", *options.split())
            self.assertEqual(code.count(r"\node"), nodes)
        self.assertEqual(self.tikz("tree", "{0,-1|}", "--canonical").count(r"\node"), 2)

    def test_a_page_is_drawn_as_it_is_shown(self):
        (self.folder / "talk.upstar").write_text(
            "[Upstar]\nVersion=1\n[Page 1]\nPart1=Nim(2)\n[Page 2]\nView=lattice\nDay=1\n")
        self.assertEqual(self.tikz("page", "talk.upstar"), self.tikz("board", "Nim(2)"))
        self.assertEqual(self.tikz("page", "talk.upstar", "2"), self.tikz("lattice", "1"))
        self.refused(1, "only 2 pages", "page", "talk.upstar", "3", "-o", "a.svg")

    def test_a_page_of_working_gives_the_picture_at_its_step(self):
        page = "View=why\nPart1={0, -7 | 1}\nTopic=canonical-form"
        (self.folder / "talk.upstar").write_text(
            f"[Upstar]\nVersion=1\n[Page 1]\n{page}\n[Page 2]\n{page}\nWhyStep=3\n")
        self.assertIn("{$-7$}", self.tikz("page", "talk.upstar"))
        self.assertIn("{simplest}", self.tikz("page", "talk.upstar", "2"))

    def test_a_page_of_numbers_is_drawn_as_its_tab(self):
        table = "Tab=arithmetic\nX=1/2\nY=3/2\nProduct=true"
        pages = [table, table + "\nCell=99", "Tab=arithmetic\nX=1", "Tab=scales", ""]
        body = "".join(f"[Page 1]\nView=numbers\n{page}\n" for page in pages)
        (self.folder / "talk.upstar").write_text("[Upstar]\nVersion=1\n" + body)
        begun, whole = (self.tikz("page", "talk.upstar", number) for number in "12")
        self.assertIn(r"\times", begun)
        self.assertGreater(whole.count(r"\node"), begun.count(r"\node"))
        self.refused(1, "needs both", "page", "talk.upstar", "3", "-o", "a.svg")
        self.assertEqual(self.tikz("page", "talk.upstar", "4"), self.tikz("scales", "0"))
        self.assertEqual(self.tikz("page", "talk.upstar", "5"), self.tikz("numbers", "0"))

    def test_a_page_has_values_only_in_normal_play(self):
        (self.folder / "talk.upstar").write_text(
            "[Upstar]\nVersion=1\n[Page 1]\nPart1=Nim(2)\nConvention=misere\n")
        self.refused(1, "normal play", "page", "talk.upstar", "--values", "-o", "a.svg")

    def test_tikz_that_is_too_wide_for_an_article_says_so(self):
        figure = ["tree", "Domineering(2, 3)", "--depth", "2"]
        done = self.attempt(*figure, "--format", "tikz")
        self.assertEqual((done.returncode, done.stdout[:7]), (0, b"% Drawn"))
        self.assertIn(b"--width 12cm", done.stderr)
        self.tikz(*figure, "--width", "12cm")
        self.tikz(*figure, "--standalone")

    def test_a_damaged_page_names_its_line(self):
        (self.folder / "talk.upstar").write_text("[Upstar]\nVersion=1\n[Page 1]\nPart1=Nim(2,\n")
        self.refused(1, "Error: Line 4", "page", "talk.upstar", "-o", "a.svg")

    def test_two_thermographs_have_a_key(self):
        code = self.tikz("thermograph", "{3|1}", "--against", "{5|-4}")
        self.assertIn(r"\{3 \mid 1\}", code)
        self.assertIn(r"\{5 \mid -4\}", code)
        self.refused(1, "zero", "thermograph", "1", "--against", "1/0", "-o", "a.svg")
        self.refused(2, "only with a thermograph", "board", "1", "--against", "1", "-o", "a.svg")

    def test_the_scales_of_a_number(self):
        self.assertIn(r"\omega + 3", self.tikz("scales", "omega + 1"))
        self.refused(1, "no number", "scales", "", "-o", "a.svg")
        self.refused(2, "should be board", "step", "1", "-o", "a.svg")

    def test_wrong_usage(self):
        for words, line in [("should be board", "cube 1 -o a.svg"), ("Name a file", "board 1"),
                            ("should end in", "board 1 -o a.gif"), ("is missing", "tree -o a.svg"),
                            ("Only a lattice", "board 1 -o a.dot"), ("day", "lattice x -o a.svg"),
                            ("width should", "board 1 -o a.svg --width 8"),
                            ("width should", "board 1 -o a.svg --width nancm"),
                            ("only with TikZ", "board 1 -o a.svg --standalone")]:
            with self.subTest(line):
                self.refused(2, words, *line.split())

    def test_what_cannot_be_drawn_is_refused(self):
        for words, line in [("column 3", "board 1+) -o a.svg"), ("loopy", "tree on -o a.svg"),
                            ("ay 4", "lattice 4 -o a.svg"),
                            ("after day 1", "lattice 1 --select ^ -o a.svg"),
                            ("at most 300 positions", "tree Domineering(8,8) --depth 3 -o a.svg"),
                            ("at most 4096", "board Cram(64,64)+Cram(1,1) -o a.svg"),
                            ("million pixels", "board 1 --width 100cm -o a.png"),
                            ("mm long", "board Cram(100,1) --width 400cm -o a.pdf"),
                            ("200 characters", "board 1 -o a.pdf --title " + "x" * 201),
                            ("time", "thermograph Domineering(9,9) --time-limit 0.1 -o a.svg")]:
            with self.subTest(line):
                self.refused(1, words, *line.split())

    def test_a_failed_write_leaves_nothing(self):
        def with_little_room():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        (self.folder / "old.svg").write_text("mine")
        self.refused(1, "folder does not exist", "lattice", "2", "-o", "missing/a.svg")
        for name in ["old.svg", "new.svg"]:
            self.refused(1, "could not be written", "lattice", "2", "-o", name,
                         preexec_fn=with_little_room)
        (self.folder / "old.svg").chmod(0o444)
        if not os.access(self.folder / "old.svg", os.W_OK):
            self.refused(1, "read-only", "lattice", "2", "-o", "old.svg")


if __name__ == "__main__":
    unittest.main()
