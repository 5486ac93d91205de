"""Tags and filters that every template has, with no `load`."""

import re
from datetime import datetime
from functools import cache
from urllib.parse import urlencode

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.dateformat import format as format_date
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from judge.ui.rendering.code import numbered
from judge.ui.rendering.markdown import render_markdown
from sandbox.text import printable

register = template.Library()
register.filter("markdown", render_markdown)
register.filter("numbered_code", numbered)
register.filter("laid_out", lambda text, style: style.show_input(text))
register.filter("answer_laid_out", lambda text, style: style.show_answer(text))

_LONGEST_EXAMPLE = 5000


@register.simple_tag
@cache
def has_bundle() -> bool:
    """False where Ladder was built without npm."""
    return bool(finders.find("bundle/site.js"))


@register.simple_tag
def styles(*names: str) -> SafeString:
    """Links to each static/styles/NAME.css."""
    addresses = ((static(f"styles/{name}.css"),) for name in names)
    return format_html_join("\n", '<link rel="stylesheet" href="{}">', addresses)


@register.simple_tag
def script(name: str) -> str:
    """Loads a feature's frontend/entries/NAME.ts, if it was built."""
    if not has_bundle():
        return ""
    return format_html('<script type="module" src="{}"></script>', static(f"bundle/{name}.js"))


@register.simple_tag
def icon(name: str) -> SafeString:
    address = f"{static('icons.svg')}#{name}"
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}"/></svg>', address)


@register.simple_tag(takes_context=True)
def return_query(context: template.RequestContext) -> str:
    """For a link to logging in or signing up: the query that brings one back here afterwards."""
    request = context.request
    is_account_page = request.path.startswith("/accounts/")
    address = request.GET.get("next") if is_account_page else request.path
    return f"?{urlencode({'next': address})}" if address and address != "/" else ""


@register.filter
def shortened(text: str) -> str:
    return printable(text, _LONGEST_EXAMPLE)


@register.filter
def with_code(text: str) -> SafeString:
    """Plain text, in which only `backticks` mean anything."""
    return mark_safe(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))


@register.filter
def local_date(moment: datetime) -> SafeString:
    return _local(moment, "j M Y", " data-date-only")


@register.filter
def local_time(moment: datetime) -> SafeString:
    return _local(moment, "j M Y, H:i e")


def _local(moment: datetime, form: str, flag: str = "") -> SafeString:
    exact, shown = moment.isoformat(timespec="seconds"), format_date(moment, form)
    time = format_html('<time datetime="{}">{}</time>', exact, shown)
    return format_html("<local-time{}>{}</local-time>", flag, time)


@register.filter
def duration(seconds: float) -> str:
    for unit, size in (("days", 86400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * size:
            return f"{seconds // size:.0f} {unit}"
    return f"{seconds:.0f} s"
