"""JavaScript's comments and literals, and what solutions use of Node.js after 18."""

from sandbox.languages.syntax import SLASH_COMMENTS, NewerFeature, Syntax

_TEMPLATE = r"`(?:\\.|[^`\\])*+`?"
_ITERATOR = r"\.(?:keys|values|entries|matchAll)\((?:\.\.\.)?\)"


def _methods(version: int, names: str, owner: str = "") -> NewerFeature:
    sign = rf"(?m)^TypeError: .*{owner}\.({names.replace(' ', '|')}) is not a function"
    return NewerFeature("`{}`", (f"Node.js {version}",), sign)


SYNTAX = Syntax(
    not_code=(SLASH_COMMENTS, _TEMPLATE),
    takes_any_space=True,
    newer_features=(
        _methods(20, "toSorted toReversed toSpliced with isWellFormed toWellFormed"),
        _methods(21, "groupBy", r"\b(?:Object|Map)"),
        _methods(
            22,
            "union intersection difference symmetricDifference isSubsetOf isSupersetOf "
            "isDisjointFrom",
        ),
        _methods(22, "withResolvers fromAsync", r"\b(?:Promise|Array)"),
        _methods(
            22, "toArray take drop map filter reduce some every find forEach flatMap", _ITERATOR
        ),
        _methods(24, "escape isError f16round", r"\b(?:RegExp|Error|Math)"),
        NewerFeature("`{}`", ("Node.js 22",), r"ReferenceError: (Iterator) is not defined"),
        NewerFeature("`{}`", ("Node.js 24",), r"ReferenceError: (Float16Array) is not defined"),
        NewerFeature(
            "A `using` declaration", ("Node.js 24",), r"\busing +\w+ *=.*\n.*\n+SyntaxError"
        ),
    ),
)
