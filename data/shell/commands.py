"""The commands and options of upstar-cli, read from its own --help."""

import os
import re
import subprocess
from typing import NamedTuple

OPTION = re.compile(r"^  (?:-(\w), )?--([\w-]+)(?:=(\S+))? +(\S.*)$", re.M)


class Option(NamedTuple):
    letter: str  # empty if there is none
    name: str
    value: str  # as "SECONDS"; empty if it takes none
    summary: str

    def spellings(self) -> list[str]:
        return [f"-{self.letter}"] * bool(self.letter) + [f"--{self.name}"]


class Command(NamedTuple):
    name: str
    operands: str
    summary: str
    options: list[Option]

    def forms(self) -> list[str]:
        """The ways to give its operands, as "lattice DAY" and "page FILE [N]"."""
        return self.operands.split(" | ")


def options_in(help_text: str) -> list[Option]:
    return [Option(*fields) for fields in OPTION.findall(help_text)]


class Program:
    def __init__(self, path: str) -> None:
        self._path = path
        self.version = self.ask("--version").split()[-1]
        listing, rest = self.ask("--help").split("Commands:\n")[1].split("\n\n", 1)
        self.commands = [self._command(*line.split(None, 1)) for line in listing.splitlines()]
        self.options = options_in(rest)

    def ask(self, *arguments: str) -> str:
        environment = dict(os.environ, LC_ALL="C.UTF-8", LANGUAGE="")
        return subprocess.check_output([self._path, *arguments], env=environment).decode()

    def _command(self, name: str, summary: str) -> Command:
        text = self.ask(name, "--help")
        operands = re.findall(rf"\] {name} ?(.*)", text)[0]
        options = [option for option in options_in(text) if option.name != "help"]
        return Command(name, operands, summary, options)
