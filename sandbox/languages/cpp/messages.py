"""The words of g++ and addr2line, cut down to what concerns the solution's own lines."""

import re
from itertools import groupby

from sandbox.languages.language import MESSAGE_CHARACTERS, OUT_OF_MEMORY
from sandbox.text import printable

USAGE_MARK = "usage: "
NAME_CLASH = re.compile(
    r"redefinition of|conflicting declaration|redeclared as|reference to .* is ambiguous"
    r"|is not a (class )?template"
)
# Not in an excerpt of the source, which follows a bar.
OUT_OF_ROOM = re.compile(r"(?m)^[^|\n]*(No space left on|File size limit exceeded|File too large)")

_OWN = "solution.cpp"
_DIAGNOSTIC = re.compile(r"(\S+?):(?:\d+:)*\s+(.*)")
_UNDEFINED = re.compile(r"undefined reference to .*")
_SHOWN_CALLS = 12


def describe_compile_errors(text: str) -> str:
    if undefined := _UNDEFINED.findall(text):
        return "\n".join(f"error: {each}" for each in dict.fromkeys(undefined))
    if "out of memory" in text or "virtual memory exhausted" in text:
        return OUT_OF_MEMORY
    if re.search(r"relocation (overflow|truncated)", text):
        return "The global arrays take more than 2 GiB. Make them smaller."
    if text.count("error:") == 1 and re.search(r"<stdin>.* error: 'main' was not declared", text):
        return "There is no function main."
    lines = _without_foreign_places(text)
    if any(line.startswith(_OWN) and "error:" in line for line in lines):
        # What the calling code makes of a broken class would only distract.
        lines = [line for line in lines if USAGE_MARK not in line]
    elif usage := re.search(f"static assertion failed: {USAGE_MARK}(.*)", text):
        return usage[1]
    return printable("\n".join(lines), MESSAGE_CHARACTERS) or "The compiler could not finish."


def _without_foreign_places(text: str) -> list[str]:
    """An error inside a header keeps its words; its place, its excerpt and its notes go."""
    lines: list[str] = []
    is_own = False
    for line in text.splitlines():
        if diagnostic := _DIAGNOSTIC.fullmatch(line):
            is_own = diagnostic[1] == _OWN and "_ladder" not in line
            if not is_own and "error:" in diagnostic[2]:
                line = _about_the_end(diagnostic[2]) if "_ladder" in line else diagnostic[2]
            elif not is_own:
                continue
            if line not in lines:
                lines.append(line)
        elif is_own and re.match(r"\s*[\d+]*\s+\|", line):
            lines.append(line)
    return lines


def _about_the_end(words: str) -> str:
    if "_ladder::" in words:
        return "error: the method's parameter or return types cannot be used; see the starter code"
    return "error: the source ends too early; look for a missing } or ;"


def describe_calls(places: bytes, source: str) -> str:
    """`places` has a line for each call, innermost first: `function at file:line`."""
    lines = source.split("\n")
    calls = re.findall(rf"(?m)^(?: \(inlined by\) )?(.*) at \S*{_OWN}:(\d+)", printable(places))
    return "".join(
        f"\n    at {function.partition('(')[0]} ({_OWN}:{number})"
        f"\n        {''.join(lines[int(number) - 1 : int(number)]).strip()[:200]}"
        for (function, number), _ in list(groupby(calls))[:_SHOWN_CALLS]
    )
