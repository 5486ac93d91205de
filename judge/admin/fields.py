"""Form fields for what admins type."""

from typing import Any

from django import forms


class Form(forms.Form):
    # An editor hides its text area, where the browser could not point at what is missing.
    use_required_attribute = False


class Text(forms.CharField):
    """Several lines. A browser sends CRLF, and that is no edit."""

    def __init__(self, rows: int = 3, **options: Any) -> None:
        widget = forms.Textarea({"rows": rows, "class": "words"})
        super().__init__(**{"required": False, "widget": widget, **options})

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """No `maxlength`, by which a browser would cut a paste short in silence."""
        return {}

    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).replace("\r\n", "\n").replace("\r", "\n")


class Code(Text):
    """Monospace and unstripped. With a language it becomes a code editor."""

    def __init__(self, language: str = "", rows: int = 20, **options: Any) -> None:
        attributes = {"rows": rows, "spellcheck": "false", "data-language": language or False}
        super().__init__(strip=False, widget=forms.Textarea(attributes), **options)


class Slug(forms.RegexField):
    """As a package would have it."""

    def __init__(self, **options: Any) -> None:
        errors = {"invalid": "Use lower-case letters, digits and hyphens."}
        pattern = r"\A[a-z0-9]+([-_][a-z0-9]+)*\Z"
        super().__init__(pattern, max_length=80, strip=True, error_messages=errors, **options)
