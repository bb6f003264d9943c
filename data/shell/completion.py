"""Completion of upstar-cli for bash, zsh and fish."""

import re
from collections.abc import Iterator
from shlex import quote

from commands import Command, Option, Program

# What may be typed at some place: a list of words, perhaps empty, or FILES.
Offer = list[str] | None
FILES = None
HEADING = "# Completion for upstar-cli, generated from its --help."


class Words:
    """The offer for each value and operand."""

    def __init__(self, program: Program, page_of_topics: str) -> None:
        table = page_of_topics.split("\n## Topics\n")[1].split("\n## ")[0]
        self._topics = re.findall(r"^\| `([\w-]+)`", table, re.M)
        lines = program.ask("functions").splitlines()
        self._functions = [name for line in lines if line.startswith(" ") for name in line.split()]

    def of_option(self, option: Option) -> Offer:
        if option.value == "TOPIC":
            return self._topics
        if re.search("FILE|FOLDER", option.value):
            return FILES
        # A summary ends with the choices, as in "Write values as ascii, cgsuite or latex".
        summary = re.sub(r" \(.*?\)", "", option.summary)
        choices = re.search(r"(?::| as) ((?:[\w-]+, )*[\w-]+ or [\w-]+)$", summary)
        return re.split(", | or ", choices[1]) if choices and option.value else []

    def of_operands(self, command: Command) -> Offer:
        if command.name == "functions":
            return self._functions
        return FILES if re.search("FILE|LESSON", command.operands) else []


BASH = """\
{heading}

_upstar_cli()
{{
    local current=$2 previous=$3 words= files=
    # The shell takes --format=ascii for three words.
    [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD - 2]}}
    [[ $current == = ]] && current=
    if ((COMP_CWORD == 1)); then
        words={first}
    else
        case "${{COMP_WORDS[1]}} $previous $current" in
{cases}
        esac
    fi
    if [[ $files ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "$current")
    else
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    fi
}}

complete -F _upstar_cli upstar-cli
"""


def bash(program: Program, words: Words) -> str:
    def case(pattern: str, offer: Offer) -> str:
        action = "files=yes" if offer is FILES else "words=" + quote(" ".join(offer))
        return f"        {pattern}) {action} ;;"

    cases = []
    for command in program.commands:
        cases += [case("|".join(f"'{command.name} {flag} '*" for flag in option.spellings()),
                       words.of_option(option)) for option in command.options if option.value]
        flags = [f"--{option.name}" for option in command.options] + ["--help"]
        cases.append(case(f"'{command.name} '*' -'*", flags))
        cases.append(case(f"'{command.name} '*", words.of_operands(command)))
    first = [command.name for command in program.commands]
    first += [f"--{option.name}" for option in program.options]
    return BASH.format(heading=HEADING, first=quote(" ".join(first)), cases="\n".join(cases))


ZSH = """\
#compdef upstar-cli
{heading}

local context state state_descr line
typeset -A opt_args
_arguments {first} '*::argument:->arguments' && return

case $line[1] in
{cases}
esac
"""


def zsh(program: Program, words: Words) -> str:
    def escaped(text: str) -> str:
        return re.sub(r"([][:\\])", r"\\\1", text)

    def action(offer: Offer) -> str:
        return "_files" if offer is FILES else f"({' '.join(offer)})" if offer else " "

    def specifications(option: Option) -> Iterator[str]:
        value = f":{escaped(option.value)}:{action(words.of_option(option))}"
        for flag in option.spellings():
            joint = "=" if option.value and flag.startswith("--") else ""
            yield f"{flag}{joint}[{escaped(option.summary)}]{value if option.value else ''}"

    def arguments(options: list[Option], last: str) -> str:
        every = [text for option in options for text in specifications(option)] + [last]
        return " \\\n        ".join(map(quote, every))

    cases = [f"{command.name})\n    _arguments --help " + arguments(
        command.options, f"*:{escaped(command.operands)}:{action(words.of_operands(command))}")
        + "\n    ;;" for command in program.commands]
    names = " ".join(f'{command.name}\\:"{command.summary}"' for command in program.commands)
    first = arguments(program.options, f"1:command:(({names}))")
    return ZSH.format(heading=HEADING, first=first, cases="\n".join(cases))


def fish(program: Program, words: Words) -> str:
    def line(condition: str, *rest: str) -> str:
        return " ".join(map(quote, ["complete", "-c", "upstar-cli", "-n", condition, *rest]))

    def offering(offer: Offer) -> list[str]:
        return ["-F"] if offer is FILES else ["-f", "-a", " ".join(offer)] if offer else ["-f"]

    def option_line(condition: str, option: Option) -> str:
        letter = ["-s", option.letter] if option.letter else []
        value = ["-r", *offering(words.of_option(option))] if option.value else []
        return line(condition, "-l", option.name, *letter, *value, "-d", option.summary)

    lines = [HEADING] + [option_line("__fish_use_subcommand", each) for each in program.options]
    for command in program.commands:
        within = f"__fish_seen_subcommand_from {command.name}"
        lines.append(line("__fish_use_subcommand", "-f", "-a", command.name, "-d", command.summary))
        lines.append(line(within, *offering(words.of_operands(command))))
        lines.append(line(within, "-l", "help"))
        lines += [option_line(within, option) for option in command.options]
    return "\n".join(lines) + "\n"


SHELLS = {"bash": bash, "zsh": zsh, "fish": fish}
