"""Form fields for what a problem's author types and sends."""

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from judge.admin.fields import Code, Text
from problems.definition.package import LONGEST_MARKDOWN
from problems.styles.declarations import parse_signature
from sandbox.isolation.limits import MEBIBYTE
from sandbox.languages.signature import Signature


class Markdown(Text):
    def __init__(self, rows: int = 3, **options: Any) -> None:
        super().__init__(rows, max_length=LONGEST_MARKDOWN, **options)


class SignatureField(Code):
    def __init__(self) -> None:
        super().__init__(
            rows=6,
            max_length=10_000,
            help_text="A function or a class, typed or pasted from Java. Leave it empty for a "
            "problem that reads standard input.",
        )

    def clean(self, value: Any) -> Signature | None:
        text = super().clean(value).strip()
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
