"""What comes before a source: the library's headers, `using namespace std`, or nothing.

Most sources include too little, and precompiled headers halve the time of the rest. So a prelude
is tried first, unless it could change what the source means without an error to say so.
"""

import re
from dataclasses import dataclass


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

# A rough reading of the source is enough to choose which prelude to try first.
_COMMENT_OR_TEXT = re.compile(r"""//.*|/\*[\s\S]*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*+"?|'\\?.'""")
_DIRECTIVE = re.compile(r"(?m)^[ \t]*+#(?:.*\\\n)*+.*")
_BRACE_OR_FUNCTION = re.compile(
    r"(?P<namespace>\bnamespace\b[\w\s:]{0,80}+\{)|[{}]|(?<=[\w>])&?\s++&?(?P<function>\w++)\s*+\("
)
_INCLUDE = re.compile(r"#\s*include\b")
_WHOLE_LIBRARY = re.compile(r"#\s*include\s*[<\"]bits/(?:std|ext)c\+\+\.h")
_MACRO = re.compile(r"#\s*(?:define|undef)\s+(\w+)")
_LIBRARY_SETTING = re.compile(r"NDEBUG|_GLIBCXX_\w+")
# Functions that take plain numbers, or any type, by a header that brings them. A call of the
# source's own `pow(long long, long long)` with two `int`s goes to the library's, if it is declared.
_RIVALS = {
    "cmath": """
        abs acos asin atan atan2 beta cbrt ceil copysign cos cosh erf exp exp10 exp2 fabs fdim
        finite floor fma fmax fmin fmod gamma hypot isfinite isinf isnan isnormal ldexp lerp lgamma
        log log10 log2 logb pow remainder rint round sin sinh sqrt tan tanh trunc
    """,
    "iostream": """
        div isalnum isalpha isblank isdigit islower ispunct isspace isupper labs llabs max min move
        next prev size ssize swap to_string tolower toupper
    """,
    "algorithm": "clamp minmax",
    "bit": "bit_ceil bit_floor bit_width popcount rotl rotr",
    "cstring": "ffs",
    "numeric": "gcd lcm midpoint",
    "utility": "exchange",
}


def without_comments(source: str) -> str:
    """Literals go too, but for the names of headers."""
    return _COMMENT_OR_TEXT.sub(lambda found: found[0] if found[0].endswith('.h"') else " ", source)


def _free_functions(code: str) -> set[str]:
    """The names of the functions that are declared outside every class."""
    names = set()
    depth = 0
    for found in _BRACE_OR_FUNCTION.finditer(_DIRECTIVE.sub("", code)):
        if found[0] == "{":
            depth += 1
        elif found[0] == "}":
            depth = max(0, depth - 1)
        elif found["function"] and depth == 0:
            names.add(found["function"])
    return names


def _has_rivals(code: str, uses_std: bool) -> bool:
    """Whether a prelude would show the source a rival to a function of its own."""
    seen = set(re.findall(r"#\s*include\s*<(\w+)>", code)) if uses_std else set()
    unseen = " ".join(names for header, names in _RIVALS.items() if header not in seen)
    return not _free_functions(code).isdisjoint(unseen.split())


def preludes_for(code: str) -> list[Prelude]:
    """In the order in which to try them. `code` has no comments."""
    includes = list(_INCLUDE.finditer(code))
    if not includes:
        return [_COMMON, EVERYTHING, QUALIFIED]
    early_macros = _MACRO.findall(code, 0, includes[-1].start())
    if any(map(_LIBRARY_SETTING.fullmatch, early_macros)):
        return [NOTHING, _COMMON, EVERYTHING, QUALIFIED]
    uses_std = re.search(r"\busing\s+namespace\s+std\s*;", code) is not None
    has_rivals = _has_rivals(code, uses_std)
    if not _WHOLE_LIBRARY.search(code):
        first = [NOTHING, _COMMON] if has_rivals else [_COMMON, NOTHING]
        return [*first, EVERYTHING, QUALIFIED]
    last = [NOTHING] if early_macros else []
    if has_rivals and not uses_std:
        return [_COMMON_QUALIFIED, QUALIFIED, _COMMON, EVERYTHING, *last]
    return [_COMMON, EVERYTHING, QUALIFIED, *last]
