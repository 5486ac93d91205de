"""Reading a kept form whose page is gone, and discarding one."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from judge.kept_forms.models import KeptForm
from judge.kept_forms.restoring import ATTACHED
from judge.kept_forms.tickets import FIELD

_NOT_TYPED = (FIELD, ATTACHED, "base", "seen", "item")


@never_cache
def show_as_text(request: HttpRequest, kept: KeptForm, status: int) -> HttpResponse:
    typed = [
        (name.replace("_", " "), text)
        for name, texts in kept.fields.lists()
        for text in texts
        if text and name not in _NOT_TYPED
    ]
    names = kept.files.values_list("name", flat=True)
    context = {"kept": kept, "typed": typed, "file_names": names, "status": status}
    return render(request, "kept_forms/as_text.html", context, status=status)


@require_POST
def discard(request: HttpRequest, form_id: UUID) -> HttpResponse:
    if KeptForm.objects.filter(id=form_id, owner=request.user.pk).delete()[0]:
        messages.success(request, "Discarded the unsaved form.")
    return redirect("admin:index")
