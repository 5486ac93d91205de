"""Hooks for schemathesis. Made-up names only ever meet a 404, so most are swapped for real ones."""

import zlib

import schemathesis

REAL = {
    "slug": "snakes-and-ladders",
    "problem": "snakes-and-ladders",
    "language": "python",
    "source": "class Solution: pass",
    "submission_id": 1,
    "run_id": 1,
    "number": 1,
}


@schemathesis.hook
def before_call(context, case, kwargs):
    parts = [part for part in (case.path_parameters, case.query, case.body) if type(part) is dict]
    # The request itself decides, so that the seed still does.
    request = ascii(parts)
    for part in parts:
        for name in REAL.keys() & part.keys():
            if zlib.crc32(f"{name} {request}".encode()) % 5 > 1:
                part[name] = REAL[name]
