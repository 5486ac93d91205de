"""Walks parsed LaTeX and writes Markdown. What has no counterpart is left out and named."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from pylatexenc import latex2text, latexwalker

from problems.formats.latex import markup
from problems.formats.latex.syntax import (
    HEADINGS,
    IGNORED,
    STYLES,
    SWITCHES,
    WRAPPERS,
    Node,
    argument,
    macro_name,
    parse,
    source_of,
)

_PLAIN = latex2text.LatexNodes2Text(math_mode="text")
_QUOTES = {"`": "\u2018", "'": "\u2019", "<<": "\u00ab", ">>": "\u00bb"}
_WORDS = {
    **dict.fromkeys(("\\", "newline", "linebreak"), markup.LINE_BREAK),
    **{"par": markup.BREAK, ",": "\N{NARROW NO-BREAK SPACE}", "LaTeX": "LaTeX", "TeX": "TeX"},
    **{"textellipsis": "\N{HORIZONTAL ELLIPSIS}", "textless": "\\<", "textgreater": "\\>"},
}
_SECTIONS = ("Input", "Output", "Interaction")
_DRAWINGS = ("tikzpicture", "picture", "pspicture", "asy")
_EQUATIONS = ("equation", "displaymath")
_ALIGNED_EQUATIONS = ("align", "eqnarray", "gather", "multline", "flalign", "alignat")
_LANDMARK = re.compile(r"\\begin\{(?:wrap)?(figure|table)\*?\}|\\label\{([^{}]*)\}")


def plain_text(nodes: list[Node]) -> str:
    return " ".join(_PLAIN.nodelist_to_text(nodes).split())


class Conversion:
    """`find_picture` gives the name under which a picture was imported, if it was."""

    def __init__(self, source: str, find_picture: Callable[[str], str | None]) -> None:
        self.left_out: dict[str, None] = {}
        self._find_picture = find_picture
        self._numbers = _number_labels(source)
        self._counts: Counter[str] = Counter()
        self._captions: list[list[Node]] = []
        self._is_code = False
        self._notes: list[str] = []
        self._unwritten_notes: list[int] = []
        nodes = parse(source)
        names = (argument(each) for each in nodes if macro_name(each) == "problemname")
        self.title = plain_text(next(names, []))
        self.markdown = markup.with_footnotes(self._nodes(nodes), self._notes)

    def _nodes(self, nodes: list[Node]) -> str:
        parts = []
        for index, node in enumerate(nodes):
            if (name := macro_name(node)) in SWITCHES:
                parts.append(self._styled(SWITCHES[name], nodes[index + 1 :]))
                break
            parts.append(self._node(node))
        return "".join(parts)

    def _node(self, node: Node) -> str:
        match node:
            case latexwalker.LatexCharsNode():
                pattern = "[`']" if self._is_code else "[`']|<<|>>"
                is_straight = self._is_code and "`" not in node.chars
                curled = re.sub(pattern, lambda mark: _QUOTES[mark[0]], node.chars)
                return markup.text(node.chars if is_straight else curled)
            case latexwalker.LatexGroupNode():
                return self._nodes(node.nodelist)
            case latexwalker.LatexMathNode():
                is_displayed = node.displaytype == "display"
                return markup.maths(source_of(node.nodelist), is_displayed=is_displayed)
            case latexwalker.LatexSpecialsNode():
                is_literal = self._is_code and node.specials_chars != "~"
                return markup.text(node.specials_chars if is_literal else _PLAIN.node_to_text(node))
            case latexwalker.LatexMacroNode():
                return self._macro(node, node.macroname)
            case latexwalker.LatexEnvironmentNode():
                return self._environment(node, node.environmentname.removesuffix("*"))
        return ""

    def _styled(self, tag: str, nodes: list[Node]) -> str:
        was_code, self._is_code = self._is_code, self._is_code or tag == "code"
        inner = self._nodes(nodes)
        self._is_code = was_code
        if tag == "code" and (characters := markup.as_characters(inner)) is not None:
            return markup.code(characters)
        return markup.styled(tag, inner)

    def _macro(self, node: Node, name: str) -> str:
        last = argument(node)
        if name in IGNORED:
            return ""
        if name in STYLES:
            return self._styled(STYLES[name], last)
        if name in WRAPPERS:
            return self._nodes(last)
        if name in HEADINGS:
            return markup.block(f"{'#' * HEADINGS[name]} {markup.line(self._nodes(last))}")
        if name in _WORDS:
            return _WORDS[name]
        match name:
            case "verb":
                return markup.code(getattr(node.nodeargd, "verbatim_text", ""))
            case "url" | "href":
                address = re.sub(r"\\(\W|_)", r"\1", source_of(argument(node, 0))).strip()
                label = markup.text(address) if name == "url" else self._nodes(last)
                return markup.link(label, address)
            case "includegraphics":
                return self._picture(last, "Figure")
            case "illustration":
                picture = self._picture(argument(node, -2), "Illustration")
                return picture and markup.figure(picture, self._nodes(last), "illustration")
            case "caption":
                self._captions.append(last)
                return ""
            case "epigraph":
                saying = self._nodes(argument(node, 0))
                return markup.quotation(f"{saying}{markup.BREAK}\u2014 {self._nodes(last)}")
            case "footnote":
                return self._footnote(last)
            case "footnotemark":
                self._unwritten_notes.append(len(self._notes))
                return self._footnote([])
            case "footnotetext" if self._unwritten_notes:
                self._notes[self._unwritten_notes.pop(0)] = self._nodes(last)
                return ""
            case "ensuremath":
                return markup.maths(source_of(last), is_displayed=False)
            case "ref" if source_of(last) in self._numbers:
                return str(self._numbers[source_of(last)])
        if _PLAIN.latex_context.get_macro_spec(name) is None or name.endswith("ref"):
            self.left_out[f"\\{name}"] = None
            return ""
        return markup.text(_PLAIN.node_to_text(node))

    def _footnote(self, nodes: list[Node]) -> str:
        index = len(self._notes)
        self._notes.append("")
        self._notes[index] = self._nodes(nodes)
        return markup.footnote_mark(index + 1)

    def _picture(self, name: list[Node], description: str) -> str:
        found = self._find_picture(re.sub(r'[{}"\\]', "", source_of(name)).strip())
        return f"![{description}]({found})" if found else ""

    def _environment(self, node: Node, name: str) -> str:
        nodes = node.nodelist
        if name == "verbatim":
            return markup.code_block(getattr(node.nodeargd, "verbatim_text", source_of(nodes)))
        if name in _EQUATIONS:
            return markup.maths(source_of(nodes), is_displayed=True)
        if name in _ALIGNED_EQUATIONS:
            aligned = f"\\begin{{align*}}{source_of(nodes)}\\end{{align*}}"
            return markup.maths(aligned, is_displayed=True)
        if name in _DRAWINGS:
            self.left_out[name] = None
            return ""
        if name in ("itemize", "enumerate", "description"):
            return markup.items(self._items(nodes), is_numbered=name == "enumerate")
        if name in ("tabular", "tabularx"):
            return markup.table(self._rows(nodes))
        if name in ("figure", "wrapfigure", "table"):
            return self._figure(name.removeprefix("wrap"), nodes)
        if name in ("quote", "quotation"):
            return markup.quotation(self._nodes(nodes))
        heading = markup.block(f"## {name}") if name in _SECTIONS else markup.BREAK
        return heading + self._nodes(nodes) + markup.BREAK

    def _figure(self, kind: str, nodes: list[Node]) -> str:
        self._counts[kind] += 1
        self._captions = []
        contents = self._nodes(nodes)
        caption = " ".join([self._nodes(each) for each in self._captions[:]])
        number = f"{kind.capitalize()} {self._counts[kind]}: "
        return markup.figure(contents, caption and number + caption)

    def _items(self, nodes: list[Node]) -> list[str]:
        starts = [index for index, each in enumerate(nodes) if macro_name(each) == "item"]
        return [
            " ".join(
                (
                    self._styled("strong", argument(nodes[start])),
                    self._nodes(nodes[start + 1 : end]),
                )
            )
            for start, end in pairwise([*starts, len(nodes)])
        ]

    def _rows(self, nodes: list[Node]) -> list[list[str]]:
        rows: list[list[list[Node]]] = [[[]]]
        for node in nodes:
            if macro_name(node) == "\\":
                rows.append([[]])
            elif getattr(node, "specials_chars", None) == "&":
                rows[-1].append([])
            else:
                rows[-1][-1].append(node)
                if macro_name(node) == "multicolumn":
                    span = source_of(argument(node, 0))
                    rows[-1] += [
                        [] for _ in range(1, int(span) if re.fullmatch(r"\d\d?", span) else 1)
                    ]
        return [[self._nodes(cell) for cell in row] for row in rows]


def _number_labels(source: str) -> dict[str, int]:
    counts: Counter[str] = Counter()
    numbers, kind = {}, ""
    for landmark in _LANDMARK.finditer(source):
        if landmark[1]:
            kind = landmark[1]
            counts[kind] += 1
        elif kind:
            numbers[landmark[2]] = counts[kind]
    return numbers
