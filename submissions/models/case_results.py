"""Per-case results as one small column. As rows they would outnumber all others a hundredfold."""

import struct
import zlib
from collections.abc import Iterable

from problems.grading.results import CaseResult, Verdict

# Stored data holds these positions: add only at the end.
_VERDICTS = (
    Verdict.ACCEPTED,
    Verdict.WRONG_ANSWER,
    Verdict.TIME_LIMIT_EXCEEDED,
    Verdict.MEMORY_LIMIT_EXCEEDED,
    Verdict.OUTPUT_LIMIT_EXCEEDED,
    Verdict.RUNTIME_ERROR,
    Verdict.COMPILE_ERROR,
    Verdict.JUDGE_ERROR,
)
_ROW = struct.Struct("<BII")


def pack(cases: Iterable[CaseResult]) -> bytes:
    rows = (
        _ROW.pack(_VERDICTS.index(case.verdict), case.time_ms, case.memory_kb) for case in cases
    )
    return zlib.compress(b"".join(rows))


def unpack(data: bytes | memoryview) -> list[CaseResult]:
    rows = _ROW.iter_unpack(zlib.decompress(data)) if data else ()
    return [CaseResult(_VERDICTS[code], time_ms, memory_kb) for code, time_ms, memory_kb in rows]
