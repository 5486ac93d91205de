"""Reads a JSON body once its values and its nesting are counted.

A value that takes two bytes to send takes dozens to hold, and thousands to complain of.
"""

import json
import re
from itertools import accumulate
from typing import Any

from django.http import HttpRequest
from ninja.parser import Parser

from submissions.intake.refusals import TooLargeError
from submissions.intake.submitting import LARGEST_INPUTS_BYTES

MOST_VALUES = 1000
# As many as a run's inputs have room for.
MOST_VALUES_OF_A_RUN = LARGEST_INPUTS_BYTES // 2 + MOST_VALUES
DEEPEST = 40

_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


class CountingParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        text = request.body.decode(json.detect_encoding(request.body), "surrogatepass")
        _check_shape(
            text, MOST_VALUES_OF_A_RUN if request.path.endswith("v1/runs") else MOST_VALUES
        )
        return json.loads(text)  # type: ignore[no-any-return]


def _check_shape(text: str, most: int) -> None:
    # A value and its name have four quotes at most.
    pieces = text.replace("\\\\", "").replace('\\"', "").split('"', 4 * most)
    outside = "".join(pieces[::2])
    if sum(map(outside.count, ",[{")) > most:
        raise TooLargeError(f"The body holds more than {most:,} values, which is the limit.")
    # Past this many, brackets close what was never opened, and parsing stops before them.
    brackets = _NOT_BRACKETS.sub("", outside, 2 * most)[: 2 * most]
    if max(accumulate(_STEPS.get(each, 0) for each in brackets), default=0) > DEEPEST:
        raise TooLargeError(f"The body is nested more than {DEEPEST} deep, which is the limit.")
