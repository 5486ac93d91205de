"""The commands of the package format's LaTeX, with their arguments, and the parser for them."""

from typing import Any

from pylatexenc import latexwalker
from pylatexenc.macrospec import EnvironmentSpec, MacroSpec

# pylatexenc has no type annotations.
Node = Any

STYLES = {
    **dict.fromkeys(("emph", "textit", "textsl", "underline", "uline"), "em"),
    **{"textbf": "strong", "texttt": "code", "t": "code", "sout": "s", "st": "s"},
    **{"textsuperscript": "sup", "textsubscript": "sub"},
}
# These style the rest of their group.
SWITCHES = {
    **dict.fromkeys(("it", "em", "sl", "itshape", "slshape"), "em"),
    **{"bf": "strong", "bfseries": "strong", "tt": "code", "ttfamily": "code"},
}
HEADINGS = {"section": 2, "subsection": 3, "subsubsection": 4, "paragraph": 4}
# Their last argument is shown as it is.
WRAPPERS = {
    **dict.fromkeys(("textrm", "textsf", "textsc", "textup", "textmd", "textnormal", "text"), "{"),
    **dict.fromkeys(("mbox", "hbox", "fbox", "centerline"), "{"),
    **{"textcolor": "[{{", "colorbox": "[{{", "makebox": "[[{", "parbox": "[{{"},
    **{"scalebox": "{[{", "resizebox": "{{{", "raisebox": "{{", "subfloat": "[{"},
    **{"multicolumn": "{{{", "multirow": "{{{"},
}
_LAYOUT_WORDS = """noindent indent centering raggedright raggedleft hline toprule midrule bottomrule
    tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge rm sf sc normalfont
    rmfamily sffamily scshape smallskip medskip bigskip newpage clearpage pagebreak nopagebreak
    hfill vfill nextsample remainingsamples displaysample xspace relax protect sloppy - / @"""
# These change only the layout.
IGNORED = {
    **dict.fromkeys(_LAYOUT_WORDS.split(), ""),
    **{"problemname": "{", "label": "{", "cline": "{", "vspace": "*{", "hspace": "*{"},
    **{"setlength": "{{", "addtolength": "{{", "setcounter": "{{", "color": "[{", "phantom": "{"},
    **{"documentclass": "[{", "usepackage": "[{", "lstset": "{"},
}
_ARGUMENTS = {
    **dict.fromkeys(STYLES, "{"),
    **dict.fromkeys(HEADINGS, "*[{"),
    **WRAPPERS,
    **IGNORED,
    **{"illustration": "[{{{", "href": "{{", "epigraph": "{{", "caption": "*[{"},
    **{"footnote": "[{", "footnotemark": "[", "footnotetext": "[{"},
}
_ENVIRONMENTS = {"wrapfigure": "[{{", "minipage": "[{", "subfigure": "[{", "tabular": "[{"}

_CONTEXT = latexwalker.get_default_latex_context_db()
_CONTEXT.add_context_category(
    "problem-statements",
    macros=[MacroSpec(name, arguments) for name, arguments in _ARGUMENTS.items()],
    environments=[EnvironmentSpec(name, arguments) for name, arguments in _ENVIRONMENTS.items()],
    prepend=True,
)


def parse(text: str) -> list[Node]:
    walker = latexwalker.LatexWalker(text, _CONTEXT, tolerant_parsing=True)
    return list(walker.get_latex_nodes()[0])


def macro_name(node: Node) -> str | None:
    return getattr(node, "macroname", None)


def argument(node: Node, index: int = -1) -> list[Node]:
    """The contents of one of a macro's arguments; nothing if it is not given."""
    given = node.nodeargd.argnlist if node.nodeargd else []
    chosen = given[index] if -len(given) <= index < len(given) else None
    if isinstance(chosen, latexwalker.LatexGroupNode):
        return list(chosen.nodelist)
    return [] if chosen is None else [chosen]


def source_of(nodes: list[Node]) -> str:
    return "".join(each.latex_verbatim() for each in nodes if each is not None)
