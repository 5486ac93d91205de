"""Cleans rendered Markdown, so that it runs no script and asks nothing of other sites."""

import nh3

from judge.ui.rendering.code import TOKEN_CLASSES
from judge.ui.rendering.footnotes import FOOTNOTE_ID
from judge.ui.rendering.nesting import well_nested
from problems.formats.kattis.pictures import picture_name

_TEXT_TAGS = """a b blockquote br caption code dd del details div dl dt em figcaption figure h2 h3
    h4 h5 h6 hr i img kbd li ol p pre s span strong sub summary sup table tbody td th thead tr ul"""
_MATHS_TAGS = """math menclose mfrac mi mn mo mover mpadded mphantom mroot mrow mspace msqrt mstyle
    msub msubsup msup mtable mtd mtext mtr munder munderover"""
_MATHS_ATTRIBUTES = """accent columnalign display displaystyle fence form largeop linethickness
    lspace mathvariant maxsize minsize movablelimits rspace scriptlevel stretchy width"""
_TAGS = {*_TEXT_TAGS.split(), *_MATHS_TAGS.split()}
_ATTRIBUTES = {
    "a": {"href", "title", "id"},
    "img": {"src", "alt", "title", "width"},
    "li": {"id"},
    "ol": {"start"},
    "td": {"align", "colspan", "rowspan"},
    "th": {"align", "colspan", "rowspan"},
    **{tag: set(_MATHS_ATTRIBUTES.split()) for tag in _MATHS_TAGS.split()},
}
_CLASSES = {"span": {*TOKEN_CLASSES, "unbroken"}, "figure": {"illustration"}, "ol": {"footnotes"}}


def cleaned(html: str, pictures: dict[str, str]) -> str:
    """`pictures` holds the address of each that may be shown, by its name."""

    def allowed(tag: str, attribute: str, value: str) -> str | None:
        if attribute == "id":
            return value if FOOTNOTE_ID.fullmatch(value) else None
        return pictures.get(picture_name(value)) if (tag, attribute) == ("img", "src") else value

    tags = _TAGS if pictures else _TAGS - {"img"}
    return nh3.clean(
        well_nested(html, tags),
        tags=tags,
        attributes=_ATTRIBUTES,
        attribute_filter=allowed,
        allowed_classes=_CLASSES,
        # A block that scrolls sideways must be within reach of the keyboard.
        set_tag_attribute_values={"pre": {"tabindex": "0"}},
        url_schemes={"http", "https", "mailto"},
    )
