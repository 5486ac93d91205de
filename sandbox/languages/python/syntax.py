"""Python's comments and literals, and what solutions use of versions after 3.11."""

from sandbox.languages.syntax import TRIPLE_QUOTES, NewerFeature, Syntax

_NEED_NO_IMPORT = ("functools", "heapq", "itertools", "math", "operator", "typing")


def _names(version: str, names: str) -> NewerFeature:
    """Each is `module.name`, however the solution reaches it."""
    signs = []
    for module, _, name in (each.rpartition(".") for each in names.split()):
        if module in _NEED_NO_IMPORT:
            signs.append(rf"NameError: name '({name})' is not defined")
        signs += [
            rf"cannot import name '({name})' from '{module}'",
            rf"'{module}'(?: object)? has no attribute '({name})'",
        ]
    return NewerFeature("`{}`", (f"Python {version}",), "|".join(signs))


def _syntax(version: str, name: str, line: str) -> NewerFeature:
    """`line` matches the line that the error quotes."""
    return NewerFeature(name, (f"Python {version}",), rf"(?m)^    {line}.*\n *\^\nSyntaxError")


SYNTAX = Syntax(
    not_code=(r"#[^\n]*", TRIPLE_QUOTES, TRIPLE_QUOTES.replace('"', "'")),
    newer_features=(
        _names(
            "3.12",
            "itertools.batched math.sumprod random.binomialvariate typing.override "
            "typing.TypeAliasType int.is_integer Fraction.is_integer",
        ),
        _names(
            "3.13",
            "math.fma copy.replace statistics.kde typing.ReadOnly typing.TypeIs "
            "warnings.deprecated os.process_cpu_count",
        ),
        _names(
            "3.14",
            "heapq.heapify_max heapq.heappush_max heapq.heappop_max heapq.heapreplace_max "
            "heapq.heappushpop_max functools.Placeholder operator.is_none operator.is_not_none",
        ),
        NewerFeature("`strict` in `{}`", ("Python 3.13",), r"(batched)\(\) takes .* arguments"),
        NewerFeature("`strict` in `{}`", ("Python 3.14",), r"(map)\(\) takes no keyword arguments"),
        _syntax("3.12", "A list of type parameters", r"\s*+(?:async +)?(?:def|class) +\w+\["),
        _syntax("3.12", "The `type` statement", r"\s*+type +\w+ *[=\[]"),
        _syntax("3.14", "A template string", r"[^\"'\n]*\bt[\"']"),
        NewerFeature(
            "A backslash, or the outer quotation mark, inside an f-string's braces",
            ("Python 3.12",),
            r"f-string expression part cannot include a backslash"
            # A quotation mark ends the string inside a brace that is closed further on.
            r"|\bf([\"'])[^\"'\n]{0,200}\{[^\"'{}\n]{0,200}\1.{0,200}\}.{0,200}\1.*\n *\^\n"
            r"SyntaxError: f-string",
        ),
    ),
)
