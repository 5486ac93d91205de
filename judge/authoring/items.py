"""A screen that edits one of a draft's cases or solutions, whatever it is called by then."""

from typing import Any, Generic, TypeVar

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from judge.authoring.editing import EditScreen
from problems.models import StoredCase, StoredSolution

Item = TypeVar("Item", StoredCase, StoredSolution)


class ItemScreen(EditScreen, Generic[Item]):
    """The address has the item's label. The form has its key, which outlasts a new name."""

    noun: str
    parameter: str

    def items(self) -> QuerySet[Item]:
        raise NotImplementedError

    def labelled(self, label: str) -> Item | None:
        raise NotImplementedError

    def stored(self) -> Item | None:
        key, label = self.request.POST.get("item"), self.request.GET.get(self.parameter, "")
        if key == "" or "\0" in f"{key}{label}":
            return None
        return (self.items().filter(key=key).first() if key else None) or self.labelled(label)

    def is_new(self) -> bool:
        return self.stored() is None

    def get(self, request: HttpRequest) -> HttpResponse:
        if self.parameter in request.GET and self.is_new():
            messages.error(request, f"That {self.noun} has been renamed or deleted.")
            return redirect(self.address(self.tab))
        return super().get(request)

    def surprises(self) -> list[str]:
        key, item = self.request.POST.get("item"), self.stored()
        if not key or (item and item.key == key):
            return []
        if item is None:
            return [f"Someone else has deleted this {self.noun}. Save again to bring it back."]
        return [f"Someone else has put a new {self.noun} in its place. Save again to change that."]

    def more_context(self, form: forms.Form) -> dict[str, Any]:
        item = self.stored()
        return {"item": item, "item_key": item.key if item else ""}
