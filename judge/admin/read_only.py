"""Screens for rows that people look at and never edit."""

from typing import Any

from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString


def preformatted(text: str) -> SafeString:
    return format_html('<pre class="preformatted">{}</pre>', text)


class Unchangeable:
    def has_add_permission(self, request: HttpRequest, *_: Any) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnly(Unchangeable):
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
