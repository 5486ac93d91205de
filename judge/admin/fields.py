"""Form fields for what authors type and send."""

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from problems.definition.markdown_limit import LONGEST_MARKDOWN
from problems.styles.declarations import parse_signature
from sandbox.isolation.limits import MEBIBYTE
from sandbox.languages.signature import Signature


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


class Markdown(Text):
    def __init__(self, rows: int = 3, **options: Any) -> None:
        super().__init__(rows, max_length=LONGEST_MARKDOWN, **options)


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


class SignatureField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(
            required=False,
            max_length=1000,
            widget=forms.TextInput({"class": "code", "spellcheck": "false"}),
            help_text="Such as `int[] twoSum(int[] nums, int target)`. The types are `int`, "
            "`long`, `double`, `bool`, `char`, `string`, `T[]`, `List<T>`, `ListNode` and "
            "`TreeNode`. Leave it empty for a problem that reads standard input.",
        )

    def clean(self, value: Any) -> Signature | None:
        text = super().clean(value)
        try:
            return parse_signature(text) if text else None
        except ValueError as error:
            raise forms.ValidationError(f"This is not a signature: {error}.") from None


class Upload(forms.FileField):
    def __init__(self, most_mb: int = 100, **options: Any) -> None:
        self._most_mb = most_mb
        options["help_text"] += f" At most {most_mb} MiB."
        super().__init__(**options)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"data-most-bytes": self._most_mb * MEBIBYTE}

    def validate(self, value: UploadedFile | None) -> None:
        super().validate(value)
        if value and (value.size or 0) > self._most_mb * MEBIBYTE:
            raise forms.ValidationError(f"{value.name} is larger than {self._most_mb} MiB.")
