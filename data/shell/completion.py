"""Completion of upstar-cli for bash, zsh and fish."""

import re
from collections.abc import Iterator
from shlex import quote

from commands import Command, Option, Program

# What may be typed at some place: a list of words, perhaps empty, or FILES.
Offer = list[str] | None
FILES = None
HEADING = "# Completion for upstar-cli, generated from its --help."

# An option's summary lists its choices, as "ascii, cgsuite or latex" or "Any of move and sum".
WORD = r"\b[a-z][\w-]*"
CHOICES = re.compile(rf"({WORD}, )*{WORD} or {WORD}|(?<=Any of )({WORD}, )*{WORD} and {WORD}")


class Words:
    """The offer for each value and operand."""

    def __init__(self, program: Program, page_of_topics: str) -> None:
        table = page_of_topics.split("\n## Topics\n")[1].split("\n## ")[0]
        games = program.ask("worksheet", "--games").splitlines()
        self._named = {"TOPIC": re.findall(r"^\| `([\w-]+)`", table, re.M),
                       "RULESET": [line.split()[0] for line in games]}
        lines = program.ask("functions").splitlines()
        self._functions = [name for line in lines if line.startswith(" ") for name in line.split()]

    def of_option(self, option: Option) -> Offer:
        if option.value == "FILE":
            return FILES
        if option.value in self._named:
            return self._named[option.value]
        choices = CHOICES.search(re.sub(r" \(.*?\)", "", option.summary))
        return re.split(", | or | and ", choices[0]) if choices else []

    def after_keywords(self, command: Command) -> dict[str, Offer]:
        """The words that begin the forms of a command, as `draw page`, with what follows each."""
        return {keyword: FILES if "FILE" in form else []
                for form in command.forms() if form[:1].islower()
                for keyword in form.split()[0].split("|")}

    def of_operands(self, command: Command) -> Offer:
        if command.name == "functions":
            return self._functions
        return list(self.after_keywords(command))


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
        cases += [case(f"'{command.name} {keyword} '*", offer)
                  for keyword, offer in words.after_keywords(command).items()]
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
        # A blank action would stop options from being completed, so an empty list is "( )".
        return "_files" if offer is FILES else f"({' '.join(offer)} )"

    def specifications(option: Option) -> Iterator[str]:
        value = f":{escaped(option.value)}:{action(words.of_option(option))}"
        for flag in option.spellings():
            joint = "=" if option.value and flag.startswith("--") else ""
            yield f"{flag}{joint}[{escaped(option.summary)}]{value if option.value else ''}"

    def operands(command: Command) -> list[str]:
        offer = action(words.of_operands(command))
        following = words.after_keywords(command).values()
        if not following:
            return [f"*:{escaped(command.operands)}:{offer}"]
        return [f"1:subject:{offer}", f"*:operand:{action(FILES if FILES in following else [])}"]

    def arguments(options: list[Option], last: list[str]) -> str:
        every = [text for option in options for text in specifications(option)] + last
        return " \\\n        ".join(map(quote, every))

    cases = [f"{command.name})\n    _arguments --help "
             + arguments(command.options, operands(command)) + "\n    ;;"
             for command in program.commands]
    names = " ".join(f'{command.name}\\:"{command.summary}"' for command in program.commands)
    first = arguments(program.options, [f"1:command:(({names}))"])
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
        keywords = words.after_keywords(command)
        at_first = f"; and not __fish_seen_subcommand_from {' '.join(keywords)}" * bool(keywords)
        lines.append(line(within, "-f"))
        lines.append(line(within + at_first, *offering(words.of_operands(command))))
        lines += [line(f"{within}; and __fish_seen_subcommand_from {keyword}", "-F")
                  for keyword, offer in keywords.items() if offer is FILES]
        lines.append(line(within, "-l", "help"))
        lines += [option_line(within, option) for option in command.options]
    return "\n".join(lines) + "\n"


SHELLS = {"bash": bash, "zsh": zsh, "fish": fish}
