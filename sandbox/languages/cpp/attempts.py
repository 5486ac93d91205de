"""Compiles a source after one prelude and then another, until one serves."""

import re
from dataclasses import replace

from sandbox.errors import CompileError
from sandbox.isolation import pool
from sandbox.isolation.blueprint import DRIVER_FOLDER, Blueprint
from sandbox.isolation.exchange import Breach, Reply, exchange
from sandbox.isolation.frames import Frame, Kind
from sandbox.languages.cpp.messages import NAME_CLASH, OUT_OF_ROOM, describe_compile_errors
from sandbox.languages.cpp.preludes import (
    EVERYTHING,
    NOTHING,
    QUALIFIED,
    Prelude,
    preludes_for,
    without_comments,
)
from sandbox.languages.cpp.unit import Unit, guess_unit
from sandbox.languages.language import COMPILE_LIMITS, compiler_failure
from sandbox.languages.signature import Signature
from sandbox.text import printable

# A global array with any initial value lies whole in the program's file.
PROGRAM_MB = 256

_LIMITS = replace(COMPILE_LIMITS, output_mb=PROGRAM_MB)
_TOO_LARGE = (
    f"The global arrays that have initial values take more than {PROGRAM_MB} MiB. "
    "Make them smaller, or declare them with no value and fill them when the program starts."
)
_COMPILED = Frame(Kind.EXITED, b"0")
_NOT_FROM_A_HEADER = re.compile(
    r"was not declared|has no member|is not a member"
    r"|expected (',' or )?'[;}]'"
)
_KILLED = (Frame(Kind.EXITED, b"137"), Frame(Kind.EXITED, b"143"))


def compile_source(
    compiler: Blueprint, source: str, signature: Signature | None, addresses: str = ""
) -> bytes:
    """With `addresses`, gives their places in the source instead of the program."""

    def attempt(prelude: Prelude, unit: Unit) -> Reply:
        flags = f"-I{DRIVER_FOLDER}/{prelude.headers} {unit.flags}"
        files = f"{source.replace(chr(0), ' ')}\0{unit.text(prelude.uses_std)}"
        return _run(compiler, f"{flags}\n{addresses}\n", files)

    code = without_comments(source)
    unit = guess = guess_unit(code, signature)
    errors: dict[Prelude, str] = {}
    for prelude in preludes_for(code):
        if _is_hopeless(prelude, errors):
            continue
        reply = attempt(prelude, unit)
        if reply.frame != _COMPILED and unit == guess:
            unit = guess.corrected(printable(reply.stderr))
            reply = reply if unit == guess else attempt(prelude, unit)
        if reply.frame == _COMPILED:
            return reply.stdout
        errors[prelude] = printable(reply.stderr)
    raise CompileError(describe_compile_errors(_most_telling(errors)))


def _is_hopeless(prelude: Prelude, errors: dict[Prelude, str]) -> bool:
    """Spares the everyday compile error the tries that could only repeat it."""
    if prelude == QUALIFIED and EVERYTHING in errors:
        return "ambiguous" not in errors[EVERYTHING]
    if prelude == NOTHING and errors:
        latest = [*errors.values()][-1]
        first_error = latest.partition("error: ")[2].partition("\n")[0]
        return bool(_NOT_FROM_A_HEADER.search(first_error)) and not NAME_CLASH.search(latest)
    return False


def _most_telling(errors: dict[Prelude, str]) -> str:
    """A clash with a header that the source never included is not the mistake to show."""
    assisted = errors[EVERYTHING]
    if not NAME_CLASH.search(assisted):
        return assisted
    plain = [errors[prelude] for prelude in (QUALIFIED, NOTHING) if prelude in errors]
    return min([assisted, *plain], key=lambda text: text.count("error:"))


def _run(blueprint: Blueprint, request: str, files: str) -> Reply:
    compiler = pool.take(blueprint)
    try:
        compiler.set_stdin(files.encode())
        frame = Frame(Kind.LOAD, request.encode())
        reply = exchange(compiler, frame, _LIMITS, keep_all_stdout=True)
    finally:
        pool.discard(compiler)
    is_cut_off = reply.breach is Breach.OUTPUT and reply.stdout
    if is_cut_off or OUT_OF_ROOM.search(printable(reply.stderr)):
        raise CompileError(_TOO_LARGE)
    # The next prelude's errors would hide that this attempt was ended from outside.
    if reply.frame is None or reply.frame in _KILLED or b"Killed signal" in reply.stderr:
        raise CompileError(compiler_failure(reply))
    return reply
