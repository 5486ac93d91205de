"""C++'s comments and literals, and what solutions use of C++23 and of GCC after 12."""

from sandbox.languages.syntax import SLASH_COMMENTS, NewerFeature, Syntax

_RAW_STRING = r'R"(?P<tag>\w{0,16})\(.*?(?:\)(?P=tag)"|\Z)'


def _library(needs: tuple[str, ...], names: str, headers: str = "") -> NewerFeature:
    either = names.replace(" ", "|")
    signs = [
        rf"'({either})' (?:is not a member of|in namespace) 'std\b",
        rf"'std::(?:\w+::)*({either})' has not been declared",
    ]
    if headers:
        signs.append(rf"fatal error: ({headers.replace(' ', '|')}): No such file")
    return NewerFeature("`{}`", needs, "|".join(signs))


def _bare(needs: tuple[str, ...], names: str, use: str) -> NewerFeature:
    """With `using namespace std`. `use` tells the library's name from a misspelt one."""
    either = names.replace(" ", "|")
    sign = rf"'({either})' (?:was not declared|does not name a type)"
    return NewerFeature("`{}`", needs, sign, rf"\b(?:{either}){use}")


def _members(needs: tuple[str, ...], owners: str, names: str) -> NewerFeature:
    sign = (
        rf"std::(?:\w+::)?(?:{owners})\b[^\n]*? has no member named '({names.replace(' ', '|')})'"
    )
    return NewerFeature("`{}`", needs, sign)


def _cpp23(gcc: int) -> tuple[str, ...]:
    return "C++23", f"GCC {gcc}"


SYNTAX = Syntax(
    not_code=(SLASH_COMMENTS, _RAW_STRING),
    newer_features=(
        NewerFeature(
            "`this` as a parameter",
            _cpp23(14),
            r"before 'this'|explicit object",
            r"\( *this +(?:const +)?\w+[ &]",
        ),
        NewerFeature(
            "A subscript with several parameters",
            _cpp23(12),
            r"operator\[\]\(.*' must have exactly one argument",
        ),
        _library(("GCC 13",), "format format_to vformat", "format"),
        _bare(("GCC 13",), "format", r"\("),
        _library(_cpp23(12), "to_underlying unreachable byteswap expected move_only_function"),
        _bare(_cpp23(12), "to_underlying unreachable byteswap expected", r"[(<]"),
        _library(
            _cpp23(13),
            "zip zip_transform enumerate adjacent pairwise adjacent_transform pairwise_transform "
            "chunk chunk_by slide stride join_with repeat cartesian_product as_rvalue "
            "fold_left fold_left_first fold_right contains contains_subrange find_last "
            "find_last_if iota",
        ),
        _library(_cpp23(14), "print println to generator", "print generator"),
        _bare(_cpp23(14), "println", r"\("),
        _library(_cpp23(15), "flat_map flat_set flat_multimap flat_multiset", "flat_map flat_set"),
        _bare(_cpp23(15), "flat_map flat_set flat_multimap flat_multiset", "<"),
        _members(_cpp23(11), "string|basic_string|string_view|basic_string_view", "contains"),
        _members(_cpp23(12), "optional", "and_then transform or_else"),
        _members(
            _cpp23(15),
            "vector|deque|list|string|basic_string|set|map|queue|stack|priority_queue",
            "append_range prepend_range insert_range assign_range push_range",
        ),
    ),
)
