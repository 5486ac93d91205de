"""What comes before a source: the library's headers, `using namespace std`, or nothing.

Most sources include too little, and precompiled headers halve the time of the rest. So a prelude
is tried first, unless it could change what the source means without an error to say so.
"""

import re
from dataclasses import dataclass

from sandbox.languages.cpp.lexing import free_functions


@dataclass(frozen=True)
class Prelude:
    """`headers` is a folder of the compiler's, which holds a prelude.hpp."""

    headers: str
    uses_std: bool


_COMMON = Prelude("common", uses_std=True)
EVERYTHING = Prelude("all", uses_std=True)
_COMMON_QUALIFIED = Prelude("common", uses_std=False)
QUALIFIED = Prelude("all", uses_std=False)
NOTHING = Prelude("none", uses_std=False)

_INCLUDE = re.compile(r"#\s*include\b")
_WHOLE_LIBRARY = re.compile(r"#\s*include\s*[<\"]bits/(?:std|ext)c\+\+\.h")
_MACRO = re.compile(r"#\s*(?:define|undef)\s+(\w+)")
_LIBRARY_SETTING = re.compile(r"NDEBUG|_GLIBCXX_\w+")
# These take plain numbers, or any type. A call of the source's own `pow(long long, long long)`
# with two `int`s would go to the library's, were that declared.
_RIVALS = """
    abs acos asin atan atan2 beta bit_ceil bit_floor bit_width cbrt ceil clamp copysign cos cosh div
    erf exchange exp exp10 exp2 fabs fdim ffs finite floor fma fmax fmin fmod gamma gcd hypot
    isalnum isalpha isblank isdigit isfinite isinf islower isnan isnormal ispunct isspace isupper
    labs lcm ldexp lerp lgamma llabs log log10 log2 logb max midpoint min minmax move next popcount
    pow prev remainder rint rotl rotr round sin sinh size sqrt ssize swap tan tanh to_string tolower
    toupper trunc
"""


def preludes_for(code: str) -> list[Prelude]:
    """In the order in which to try them. `code` has no comments."""
    includes = list(_INCLUDE.finditer(code))
    if not includes:
        return [_COMMON, EVERYTHING, QUALIFIED]
    early_macros = _MACRO.findall(code, 0, includes[-1].start())
    if any(map(_LIBRARY_SETTING.fullmatch, early_macros)):
        return [NOTHING, _COMMON, EVERYTHING, QUALIFIED]
    has_rivals = not free_functions(code).isdisjoint(_RIVALS.split())
    if not _WHOLE_LIBRARY.search(code):
        first = [NOTHING, _COMMON] if has_rivals else [_COMMON, NOTHING]
        return [*first, EVERYTHING, QUALIFIED]
    last = [NOTHING] if early_macros else []
    if has_rivals and not re.search(r"\busing\s+namespace\s+std\s*;", code):
        return [_COMMON_QUALIFIED, QUALIFIED, _COMMON, EVERYTHING, *last]
    return [_COMMON, EVERYTHING, QUALIFIED, *last]
