"""Pieces of Markdown, each safe whatever text it is given."""

import re
from urllib.parse import quote

_SPECIAL = re.compile(r"[\\`*_\[\]<>$&~#]")
_BLOCK_START = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])(?=\s|$|[-=])", re.MULTILINE)
# These would make a link or a definition of the mark before them.
_AFTER_A_FOOTNOTE = re.compile(r"(\[\^\d+\])(?=[(:])")
_MARKS = {"em": "*", "strong": "**"}
_PARAGRAPH_BREAK = re.compile(r"\n[ \t]*\n\s*")
# Blocks are set apart by this until the end, so that the spaces around them can be dropped.
BREAK = "\x1e"
LINE_BREAK = "<br>"


def text(characters: str) -> str:
    paragraphs = _PARAGRAPH_BREAK.split(characters)
    return BREAK.join(
        _SPECIAL.sub(r"\\\g<0>", re.sub(r"[ \t\n]+", " ", each)) for each in paragraphs
    )


def block(markdown: str) -> str:
    """Marks finished Markdown, whose lines `blocks` leaves as they are."""
    return f"{BREAK}\n{markdown}{BREAK}"


def blocks(markdown: str) -> str:
    return "\n\n".join(filter(None, map(_finish, markdown.split(BREAK))))


def _finish(part: str) -> str:
    if part.startswith("\n"):
        return part.strip("\n")
    paragraph = part.strip().removeprefix(LINE_BREAK).removesuffix(LINE_BREAK).strip()
    return _BLOCK_START.sub(r"\1\\\2", _AFTER_A_FOOTNOTE.sub(r"\1\\", paragraph))


def line(markdown: str) -> str:
    return re.sub(rf"[ \n{BREAK}]+", " ", markdown).strip()


def styled(tag: str, markdown: str) -> str:
    def style(part: str) -> str:
        inner = part.strip()
        if not inner or part.startswith("\n"):
            return part
        # Markdown's own marks do not hold beside punctuation.
        mark = _MARKS.get(tag) if inner[0].isalnum() and inner[-1].isalnum() else None
        return part.replace(inner, f"{mark}{inner}{mark}" if mark else f"<{tag}>{inner}</{tag}>")

    return BREAK.join(map(style, markdown.split(BREAK)))


def _fence(code: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", code))])


def code(characters: str) -> str:
    fence = _fence(characters, 1)
    padding = " " if "`" in characters else ""
    return f"{fence}{padding}{characters}{padding}{fence}" if characters else ""


def code_block(characters: str) -> str:
    fence, lines = _fence(characters, 3), characters.strip("\n")
    return block(f"{fence}\n{lines}\n{fence}")


def maths(latex: str, *, is_displayed: bool) -> str:
    latex = " ".join(re.sub(r"\\label\{[^{}]*\}|\\nonumber\b", "", latex).split())
    if not latex:
        return ""
    return block(f"$$\n{latex}\n$$") if is_displayed else f"${latex}$"


def link(label: str, address: str) -> str:
    return f"[{line(label)}]({quote(address, safe=':/?#@!$&+,;=%~')})"


def footnote_mark(number: int) -> str:
    return f"[^{number}]"


def with_footnotes(markdown: str, notes: list[str]) -> str:
    """The finished document, with the texts of its footnotes, which count from 1, at the end."""
    for number, note in enumerate(notes, start=1):
        indented = re.sub(r"\n(?!\n)", "\n    ", blocks(note))
        markdown += block(f"{footnote_mark(number)}: {indented}")
    return blocks(markdown)


def figure(pictures: str, caption: str, css_class: str = "") -> str:
    opening = f'<figure class="{css_class}">' if css_class else "<figure>"
    below = ["<figcaption>", blocks(caption), "</figcaption>"] if caption.strip() else []
    return block("\n\n".join([opening, blocks(pictures), *below, "</figure>"]))


def quotation(markdown: str) -> str:
    return block("\n".join(f"> {each}".rstrip() for each in blocks(markdown).split("\n")))


def items(contents: list[str], *, is_numbered: bool) -> str:
    lines = []
    for number, content in enumerate(contents, start=1):
        marker = f"{number}. " if is_numbered else "- "
        lines.append(marker + re.sub(r"\n(?!\n)", "\n" + " " * len(marker), blocks(content)))
    return block("\n".join(lines))


def table(rows: list[list[str]]) -> str:
    rows = [[line(cell).replace("|", "\\|") for cell in row] for row in rows]
    rows = [row for row in rows if any(row)]
    if not rows:
        return ""
    width = max(map(len, rows))
    rows.insert(1, ["---"] * width)
    return block("\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in rows))


def as_characters(markdown: str) -> str | None:
    """Undoes `text`; None if there is markup too."""
    rest = re.sub(r"\\.", "", markdown)
    return None if _SPECIAL.search(rest) or BREAK in rest else re.sub(r"\\(.)", r"\1", markdown)
