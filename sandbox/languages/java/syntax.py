"""Java's comments and literals, and what solutions use of versions after 17."""

from sandbox.languages.syntax import SLASH_COMMENTS, TRIPLE_QUOTES, NewerFeature, Syntax

_ORDERED = r"(?:Array|Linked)?(?:List|Deque)|Stack|Vector|(?:LinkedHash|Tree|Sorted|Navigable)\w+"


def _methods(version: int, owners: str, names: str) -> NewerFeature:
    place = rf"location: (?:variable \w+ of type|class|interface) (?:java\.\w+\.)?(?:{owners})\b"
    sign = rf"symbol: +method ({names.replace(' ', '|')})\(.*\n *{place}"
    return NewerFeature("`{}`", (f"OpenJDK {version}",), sign)


SYNTAX = Syntax(
    not_code=(SLASH_COMMENTS, TRIPLE_QUOTES),
    newer_features=(
        _methods(18, "Math", "ceilDiv ceilMod divideExact floorDivExact unsignedMultiplyHigh"),
        _methods(19, r"\w*Hash(?:Map|Set)", "newHashMap newHashSet newLinkedHashMap"),
        _methods(19, "Integer|Long", "compress expand"),
        _methods(
            21,
            _ORDERED,
            "getFirst getLast addFirst addLast removeFirst removeLast reversed putFirst putLast "
            "firstEntry lastEntry pollFirstEntry pollLastEntry sequencedKeySet sequencedValues "
            "sequencedEntrySet",
        ),
        _methods(21, "Math", "clamp"),
        _methods(21, "StringBuilder|StringBuffer", "repeat"),
        _methods(21, "String", "splitWithDelimiters"),
        _methods(24, "Stream", "gather"),
        _methods(25, "Math", "powExact"),
        NewerFeature(
            "`{}`", ("OpenJDK 21",), r"symbol: +class (Sequenced(?:Collection|Set|Map))\b"
        ),
        NewerFeature("`{}`", ("OpenJDK 24",), r"symbol: +\w+ (Gatherers?)\b"),
        NewerFeature("`{}`", ("OpenJDK 25",), r"symbol: +variable (IO)\b"),
        NewerFeature(
            "A pattern or `null` in a `switch`",
            ("OpenJDK 21",),
            r"(?:patterns in switch statements are|null in switch cases is) a preview feature",
        ),
        NewerFeature(
            "A record pattern", ("OpenJDK 21",), r"\b(?:instanceof|case) +[A-Z][\w.]*+\(\w+ \w"
        ),
        NewerFeature(
            "`_` as a variable",
            ("OpenJDK 22",),
            r"'_' (?:is a keyword|used as an identifier)|underscore keyword|unnamed variables",
        ),
        NewerFeature("`import module`", ("OpenJDK 25",), r"\bimport +module +\w"),
        NewerFeature(
            "A `main` that is not static, takes no arguments or is in no class",
            ("OpenJDK 25",),
            r"No class has `public static void main|(?:unnamed|implicitly declared) classes"
            r"|or record expected\n *(?:\w+ +){0,3}void +main\b",
            r"\bvoid +main *\(",
        ),
        NewerFeature(
            "A statement before `{}(...)`",
            ("OpenJDK 25",),
            r"call to (super|this) must be first statement",
        ),
    ),
)
