"""Reads a signature as an author types it: `int add(int a, int b)`."""

import re

from sandbox.languages.signature import Parameter, Signature

_DECLARATION = re.compile(r"(.*[\s\]>])(\w+)")
_LONGEST_TYPE = 60
_EXAMPLE = "write it like int[] twoSum(int[] nums, int target)"


def parse_signature(text: str) -> Signature:
    """Raises ValueError, naming the cause."""
    head, _, rest = text.strip().removeprefix("public ").rstrip(" ;{").partition("(")
    if not rest.endswith(")"):
        raise ValueError(_EXAMPLE)
    declared = [_declaration(each) for each in rest[:-1].split(",")] if rest[:-1].strip() else []
    name, returns = _declaration(head)
    return Signature(name, tuple(Parameter(*each) for each in declared), returns)


def _declaration(text: str) -> tuple[str, str]:
    if not (found := _DECLARATION.fullmatch(text.strip())):
        raise ValueError(f"{text.strip()!r} is not a type and a name; {_EXAMPLE}")
    if len(found[1]) > _LONGEST_TYPE:
        raise ValueError(f"the type of {found[2]} is nested too deeply")
    # Java's spellings, as signatures are often pasted from it.
    spelling = re.sub(r"\s", "", found[1]).replace("Integer", "int").replace("Character", "char")
    spelling = re.sub("String|Long|Double", lambda word: word[0].lower(), spelling)
    return found[2], re.sub("[Bb]oolean", "bool", spelling)
