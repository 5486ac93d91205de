"""The credit below a statement, which licences such as CC BY require."""

import re

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from problems.definition.package import Credits

_LICENCES = {
    "public domain": ("Public domain", ""),
    "cc0": ("CC0", "https://creativecommons.org/publicdomain/zero/1.0/"),
    "cc by": ("CC BY", "https://creativecommons.org/licenses/by/4.0/"),
    "cc by-sa": ("CC BY-SA", "https://creativecommons.org/licenses/by-sa/4.0/"),
    "educational": ("For educational use", ""),
    "permission": ("Used with permission", ""),
}
_EMAIL = re.compile(r"<[^<>]*@[^<>]*>$")


def byline(origin: Credits) -> SafeString:
    authors = ", ".join(_EMAIL.sub("", each).strip() for each in origin.people.get("authors", ()))
    parts = [
        (authors and f"By {authors}", ""),
        *((each.name, each.url) for each in origin.sources),
        (origin.rights_owner and f"© {origin.rights_owner}", ""),
        _LICENCES.get(origin.license, ("", "")),
    ]
    return format_html_join(" · ", "{}", ((_linked(*part),) for part in parts if part[0]))


def _linked(text: str, address: str) -> str:
    if address.startswith(("http://", "https://")):
        return format_html('<a href="{}" rel="noopener noreferrer">{}</a>', address, text)
    return text
