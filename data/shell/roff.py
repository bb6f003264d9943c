"""Man pages: from a template and the program's commands, or from a page of the manual."""

import re
from collections.abc import Iterator

from commands import Option, Program

ESCAPES = str.maketrans(
    {"\\": r"\e", "-": r"\-", "'": r"\(aq", "^": r"\(ha", "~": r"\(ti", "`": r"\(ga"})


def escaped(text: str) -> str:
    """The text as it stands, on one line."""
    return re.sub(r"^\.", r"\\&.", text.translate(ESCAPES))


def in_ascii(page: str) -> str:
    return "".join(each if each.isascii() else f"\\[u{ord(each):04X}]" for each in page)


def option_lines(option: Option) -> list[str]:
    flags = ", ".join(rf"\fB{escaped(flag)}\fR" for flag in option.spellings())
    value = rf" \fI{escaped(option.value)}\fR" if option.value else ""
    return [".TP", flags + value, escaped(option.summary) + "."]


def from_template(template: str, program: Program, manual_folder: str) -> str:
    commands = []
    for command in program.commands:
        forms = (rf"\fBupstar\-cli {command.name}\fR {escaped(form)}" for form in command.forms())
        commands += [f".SS {command.name}", "\n.br\n".join(forms), ".PP",
                     escaped(command.summary) + "."]
        commands += [line for option in command.options for line in option_lines(option)]
    options = [line for option in program.options for line in option_lines(option)]
    fields = {"COMMANDS": "\n".join(commands), "OPTIONS": "\n".join(options),
              "VERSION": program.version, "DOCDIR": escaped(manual_folder)}
    return in_ascii(re.sub(r"@([A-Z]+)@", lambda found: fields[found[1]], template))


def inline(markdown: str) -> str:
    text = escaped(re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", markdown).replace(r"\|", "|"))
    return re.sub(r"(\\\(ga|\*\*)(.*?)\1", r"\\fB\2\\fR", text)


def table(lines: list[str]) -> Iterator[str]:
    """As a list, since a terminal has no room for the columns."""
    headings, _, *rows = ([cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
                          for line in lines)
    for first, *cells in rows:
        labelled = [f"{heading}: {cell}" if len(cells) > 1 else cell
                    for heading, cell in zip(headings[1:], cells) if cell]
        yield from [".TP", inline(first), "\n.br\n".join(map(inline, labelled)) or r"\&"]


def prose(lines: list[str]) -> Iterator[str]:
    if not lines[0].startswith("- "):
        yield ".PP"
    for line in lines:
        if line.startswith("- "):
            yield r".IP \(bu 2"
        yield inline(line.removeprefix("- ").strip())


def from_markdown(markdown: str, program: Program) -> str:
    """The page on the file format. Knows only the Markdown that the manual uses."""
    page = [f'.TH UPSTAR 5 "" "Upstar {program.version}"', ".ad l", ".nh", ".SH NAME",
            r"upstar \- the format of Upstar's games and lessons"]
    for block in re.findall(r"^```.*?^```$|^\S.*?(?=\n\n|\Z)", markdown, re.M | re.S):
        lines = block.splitlines()
        if block.startswith("```"):
            page += [".PP", ".RS 2", ".EX", *map(escaped, lines[1:-1]), ".EE", ".RE"]
        elif block.startswith("# "):
            page.append(".SH DESCRIPTION")
        elif block.startswith("#"):
            page.append(".SH " + inline(block.lstrip("# ").upper()))
        else:
            page += table(lines) if block.startswith("|") else prose(lines)
    page += [".SH SEE ALSO", ".BR upstar (1),", r".BR upstar\-cli (1)", ""]
    return in_ascii("\n".join(page))
