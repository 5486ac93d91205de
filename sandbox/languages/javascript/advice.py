"""Habits from other judges that fail here without an error that would name them.

They are looked for only in a solution that has failed, so no right one is refused for them.
"""

import re
from collections.abc import Iterator

from sandbox.languages.javascript.syntax import JavaScriptSyntax
from sandbox.text import line_at

_OLD_QUEUE = (
    "uses the priority queue of datastructures-js 5 or earlier. In today's form, write "
    "`new MinPriorityQueue((item) => item.cost)` or `new PriorityQueue((a, b) => a.cost - b.cost)`"
    ", then `enqueue(item)` with no priority; `dequeue()` and `front()` give the item itself, with "
    "no `.element`."
)
_NO_PROCESSES = (
    "needs child_process, but a JavaScript solution can start no process. None is needed for deep "
    "recursion: the stack is large already."
)

_CHILD_PROCESS = re.compile(r"""require\(["'](?:node:)?child_process["']""")
_QUEUE = r"(?:Min|Max)?PriorityQueue"
_OWN_QUEUE = re.compile(rf"\b(?:class|function)\s+({_QUEUE})\b")
_NEW_QUEUE = re.compile(
    rf"(?:(?<![\w$])(?P<variable>[\w$]++)\s*+=\s*+)?\bnew\s++(?P<kind>{_QUEUE})\b"
    r"(?:\s*+\(\s*+\{\s*+(?P<option>\w+))?"
)
_ENQUEUE = re.compile(r"(?<![\w$])([\w$]++)\s*+\.(?:enqueue|push)\(")
_TAKES = r"\.(?:dequeue|pop|front|back)\(\)"
_BRACES = re.compile(r"\{[^{}]*+\}(?P<is_pattern>\s*+(?:=(?![=>])|of\b|\)\s*+=>))?")
_LONGEST_CALL = 300


def advice_for(source: str) -> str:
    code = JavaScriptSyntax().code_of(source)
    for match in _CHILD_PROCESS.finditer(source):
        if code.startswith("require", match.start()):
            return f"Line {line_at(code, match.start())} {_NO_PROCESSES}"
    place = min(_old_queue_places(code), default=None)
    return "" if place is None else f"Line {line_at(code, place)} {_OLD_QUEUE}"


def _old_queue_places(code: str) -> Iterator[int]:
    own = set(_OWN_QUEUE.findall(code))
    queues = [each for each in _NEW_QUEUE.finditer(code) if each["kind"] not in own]
    if not queues:
        return
    for queue in queues:
        # The other two still take `{compare}`.
        if queue["option"] == "priority" or (queue["option"] and queue["kind"] == "PriorityQueue"):
            yield queue.start()
    variables = {queue["variable"] for queue in queues}
    for call in _ENQUEUE.finditer(code):
        if call[1] in variables and _has_two_arguments(
            code[call.end() : call.end() + _LONGEST_CALL]
        ):
            yield call.start()
    yield from _reads_of_a_missing_field(code, "element", r"\.element\b")
    yield from _reads_of_a_missing_field(code, "priority", rf"{_TAKES}\??\.priority\b")


def _has_two_arguments(after_bracket: str) -> bool:
    depth = 0
    for index, character in enumerate(after_bracket):
        depth += (character in "([{") - (character in ")]}")
        if depth < 0:
            break
        if depth == 0 and character == ",":
            return not after_bracket[index + 1 :].lstrip().startswith(")")
    return False


def _reads_of_a_missing_field(code: str, field: str, read: str) -> list[int]:
    """There are none if the solution gives its own items that field."""
    key = re.compile(rf"[{{,]\s*+{field}\s*+[:,}}]")
    braces = [each for each in _BRACES.finditer(code) if key.search(each[0])]
    in_patterns = sum(len(key.findall(each[0])) for each in braces if each["is_pattern"])
    if len(key.findall(code)) > in_patterns or re.search(rf"\.{field}\s*+=(?!=)", code):
        return []
    return [each.start() for each in (*braces, *re.finditer(read, code))]
