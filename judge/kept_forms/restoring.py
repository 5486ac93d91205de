"""Bringing a kept form back to the view that it was sent to.

It comes as a GET with the form's data, so a view that knows nothing of this saves nothing.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import HttpRequest

from judge.kept_forms.models import KeptFile, KeptForm

# Names each attachment that the form has come back with, and that is still wanted.
ATTACHED = "attached"
_RESTORED = "ladder.restored_form"


def find_own(request: HttpRequest, form_id: str) -> KeptForm | None:
    with suppress(ValueError):
        return KeptForm.objects.filter(id=UUID(form_id), owner=request.user.pk).first()
    return None


def restore(request: HttpRequest, kept: KeptForm) -> None:
    # Django sets POST as well when FILES is first read, so that has to come first.
    request.FILES.update(_as_uploads(kept.files.all()))
    request.POST = kept.fields  # type: ignore[assignment]
    request.META[_RESTORED] = kept


def restored_form(request: HttpRequest) -> KeptForm | None:
    return request.META.get(_RESTORED)


def is_restored(request: HttpRequest) -> bool:
    """If so, a view binds its form to `request.POST` and `request.FILES`, and only shows it."""
    return _RESTORED in request.META


def attach_again(request: HttpRequest, form_id: str) -> bool:
    """A browser cannot be handed a file back, so the form sends only its field's name.

    False if one of them has been discarded since.
    """
    wanted = set(filter(str.isidentifier, request.POST.getlist(ATTACHED))) - set(request.FILES)
    request.FILES.update(_as_uploads(KeptFile.objects.filter(form=UUID(form_id), field__in=wanted)))
    return wanted <= set(request.FILES)


def _as_uploads(files: Iterable[KeptFile]) -> dict[str, Any]:
    return {file.field: SimpleUploadedFile(file.name, bytes(file.content)) for file in files}
