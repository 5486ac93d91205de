"""The statement and the rest of a problem's wording, with a preview."""

from pathlib import PurePosixPath
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse

from judge.admin.fields import Code, Form
from judge.admin.merging import Values
from judge.authoring.editing import EditScreen
from judge.authoring.fields import Upload
from judge.authoring.screen import Screen
from judge.authoring.waiting import published_meanwhile, waiting
from judge.ui.rendering.markdown import render_statement
from problems.definition.package import LONGEST_MARKDOWN
from problems.formats.kattis.file_names import slugify
from problems.formats.kattis.pictures import PICTURE_TYPES
from problems.models import Blob, Difficulty, Problem
from problems.store.drafts import EditingError
from problems.store.loading import samples_of
from problems.store.stamps import stamp
from problems.store.wording import held_wording, save_wording, wording_of

_WORDS = ("title", "difficulty", "topics", "statement")


class WordingForm(Form):
    title = forms.CharField(max_length=200)
    difficulty = forms.ChoiceField(choices=Difficulty)
    topics = forms.CharField(required=False, help_text="Separated by commas.")
    statement = Code(
        max_length=LONGEST_MARKDOWN,
        help_text="Markdown, with `$maths$`. The samples go before a heading `## Constraints`.",
    )
    picture = Upload(10, required=False, help_text="PNG, JPEG, GIF, WebP or SVG.")
    is_hidden = forms.BooleanField(label="Hidden from learners", required=False)
    hold = forms.BooleanField(label="Hold back until the draft is published", required=False)

    def clean_topics(self) -> list[str]:
        topics = (topic.strip() for topic in self.cleaned_data["topics"].split(","))
        return list(dict.fromkeys(filter(None, topics)))

    def clean_picture(self) -> tuple[str, bytes] | None:
        picture: UploadedFile | None = self.cleaned_data["picture"]
        if picture is None:
            return None
        if PurePosixPath(name := _picture_name(picture)).suffix not in PICTURE_TYPES:
            raise forms.ValidationError(f"{picture.name} is not one of these kinds of picture.")
        picture.seek(0)
        return name, picture.read()


class WordingScreen(EditScreen):
    tab, heading, template = "statement", "Statement", "statement"
    form_class = WordingForm

    def make_form(self, **options: Any) -> forms.Form:
        form = super().make_form(**options)
        if self.problem.published_revision_id is None:
            del form.fields["hold"]
        return form

    def read(self) -> Values:
        wording = wording_of(self.problem)
        shown = {"topics": ", ".join(wording["topics"]), "is_hidden": self.problem.is_hidden}
        shown["pictures"] = stamp(wording["pictures"])
        return {name: wording[name] for name in _WORDS} | shown | waiting(self.problem, _WORDS)

    def surprises(self) -> list[str]:
        found = []
        if "hold" not in self.request.POST:
            found += published_meanwhile(self, self.changed)
        if (picture := self.request.FILES.get("picture")) and "pictures" in self.changed_by_others:
            name = _picture_name(picture)
            if name in wording_of(self.problem)["pictures"]:
                found.append(f"There is a picture {name} by now. Save again to replace it.")
        return found

    def save(self, values: dict[str, Any]) -> None:
        changes = {name: values[name] for name in self.changed if name in _WORDS}
        if (
            self.problem.published_revision_id
            and "statement" in changes
            and not values["statement"].strip()
        ):
            raise EditingError("A published problem needs a statement. You can hide it instead.")
        if values["picture"]:
            name, content = values["picture"]
            (digest,) = Blob.objects.keep([content])
            changes["pictures"] = wording_of(self.problem)["pictures"] | {name: digest}
        if changes:
            save_wording(self.problem, changes, hold=values.get("hold", False))
        # Hiding is no edit, so upgrades still reach a bundled problem.
        self.problem.is_hidden = values["is_hidden"]
        self.problem.save(update_fields=["is_hidden", "updated_at"])

    def more_context(self, form: forms.Form) -> dict[str, Any]:
        return {
            **_preview(self.problem, form["statement"].value() or ""),
            "samples": samples_of(self.revision),
            "style": self.revision.style,
            "is_held": self.problem.published_revision_id and held_wording(self.problem),
        }


class Preview(Screen):
    def post(self, request: HttpRequest) -> HttpResponse:
        text = request.POST.get("statement", "")[:LONGEST_MARKDOWN]
        revision = self.revision
        examples = {"samples": samples_of(revision), "style": revision.style}
        return self.show("preview", **_preview(self.problem, text), **examples)


def _picture_name(picture: UploadedFile) -> str:
    path = PurePosixPath((picture.name or "").lower())
    return (slugify(path.stem) or "picture") + path.suffix


def _preview(problem: Problem, text: str) -> dict[str, Any]:
    pictures = tuple(wording_of(problem)["pictures"])
    # Past the cache, which is for what learners read.
    statement = render_statement.__wrapped__(text, problem.get_absolute_url(), pictures)
    return {"statement": statement, "pictures": pictures}
