"""The forms of a lesson and of a study list."""

from typing import Any, ClassVar

from django import forms

from judge.admin.fields import Code, Form, Slug, Text
from problems.definition.package import LONGEST_MARKDOWN
from problems.lessons.groundwork import faults_in_groundwork
from problems.lessons.models import Lesson, StudyList
from problems.lessons.references import examine
from submissions.access import visible_listing

_MOST_FAULTS_SHOWN = 20
_QUESTION = """
::: question name-it
What do you want to ask?

- [x] The right answer
  Why it is right.
- [ ] A wrong answer
  Why it is wrong.
:::
"""

# By what it offers: the text to insert, and its label.
Pickers = dict[str, list[tuple[str, str]]]


class Slugs(forms.CharField):
    """Typed on one line, and cleaned to a list."""

    def clean(self, value: Any) -> list[str]:
        return list(dict.fromkeys(super().clean(value).lower().replace(",", " ").split()))


class MaterialForm(Form):
    """Each field has the name of the model's. A slug is for ever, as addresses and lists use it."""

    snippets: ClassVar[dict[str, str]]

    title = forms.CharField(max_length=200)
    slug = Slug(help_text="The end of its address. It cannot be changed later.")
    summary = Text(rows=2, max_length=1000)
    is_published = forms.BooleanField(required=False, label="Published: learners can open it")

    def __init__(self, stored: Lesson | StudyList, **options: Any) -> None:
        super().__init__(**options)
        self._stored = stored
        if stored.pk:
            del self.fields["slug"]

    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"]
        if other := type(self._stored).objects.filter(slug=slug).first():
            raise forms.ValidationError(f"“{other}” has this slug already.")
        return slug

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        if not text.strip():
            raise forms.ValidationError("This field is required.")
        if faults := examine(type(self._stored)(text=text), self._stored).faults:
            raise forms.ValidationError([str(fault) for fault in faults[:_MOST_FAULTS_SHOWN]])
        return text

    def refuse_to_publish_unseen(self, mine: list[str], theirs: list[str]) -> None:
        """Of two admins' changes that merge, one may put before learners the other's half-done."""
        if not self.data["is_published"]:
            return
        if "is_published" in mine and theirs:
            labels = ", ".join(str(self[name].label).lower() for name in theirs)
            words = f"has changed the {labels} since you opened this. Read it in the form"
        elif "is_published" in theirs and mine:
            words = "has published this since you opened it. Check that your changes are ready"
        else:
            return
        self.add_error(None, f"Not saved: someone else {words}, and save again to publish.")

    def pickers(self) -> Pickers:
        raise NotImplementedError


class LessonForm(MaterialForm):
    snippets = {
        "Stepper": "\n::: stepper\nlast: 29\njumps: 2>9, 20>7\n:::\n",
        "Question": _QUESTION,
    }

    minutes = forms.IntegerField(required=False, min_value=1, max_value=600, label="Minutes")
    text = Code(
        max_length=LONGEST_MARKDOWN,
        help_text="Markdown, with `$maths$`. Steppers, questions and exercises stand between "
        "`:::` lines. Answers follow a question while it keeps its name or its words.",
    )

    def pickers(self) -> Pickers:
        return {"an exercise": _problems("\n::: exercise {}\n:::\n")}


class StudyListForm(MaterialForm):
    snippets = {"Heading": "\n# A heading"}

    text = Code(
        label="Items, in order",
        max_length=LONGEST_MARKDOWN,
        help_text="One a line: a problem's slug, `lesson:` and a lesson's slug, the address of "
        "either, or `#` and a heading.",
    )
    is_pattern = forms.BooleanField(required=False, label="A pattern of the roadmap")
    builds_on = Slugs(
        required=False,
        help_text="The slugs of the patterns to study first, such as `trees, heaps`.",
    )
    position = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=9999,
        help_text="Of the patterns that could come next, the lowest does. With none, it is last.",
    )

    def clean_builds_on(self) -> list[str]:
        assert isinstance(self._stored, StudyList)
        builds_on: list[str] = self.cleaned_data["builds_on"]
        slug = self._stored.slug or self.cleaned_data.get("slug", "")
        if faults := faults_in_groundwork(slug, builds_on, self._stored.builds_on):
            raise forms.ValidationError(faults)
        return builds_on

    def pickers(self) -> Pickers:
        lessons = Lesson.objects.order_by("title").values_list("slug", "title")
        return {
            "a problem": _problems("{}"),
            "a lesson": [(f"lesson: {slug}", title) for slug, title in lessons],
        }


def _problems(snippet: str) -> list[tuple[str, str]]:
    entries = sorted(visible_listing(None).entries.values(), key=lambda each: each.title.casefold())
    return [(snippet.format(entry.slug), entry.title) for entry in entries]
