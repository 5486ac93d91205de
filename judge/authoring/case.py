"""One case, as it is typed. A worker validates its input, and has the reference answer it."""

import shlex
from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet

from judge.admin.fields import Code, Form
from judge.admin.merging import Values
from judge.authoring.fields import Markdown
from judge.authoring.items import ItemScreen
from problems.definition.case import Case, CaseData
from problems.errors import InvalidInputError
from problems.models import Blob, StoredCase
from problems.store.cases import find_case, free_name, save_case, usual_flags
from problems.store.drafts import EditingError
from problems.styles.tokens import check_flags
from sandbox.text import printable
from submissions.operations.cases import check_case

_LARGEST_EDITED = 100_000
_SHOWN_ANSWER = 80


class CaseForm(Form):
    name = forms.CharField(max_length=200)
    input = Code(rows=7)
    answer = Code(rows=2, help_text="Leave it empty, and the reference solution fills it in.")
    is_sample = forms.BooleanField(label="Sample, shown in the statement", required=False)
    full_feedback = forms.BooleanField(label="Show it to a learner who fails it", required=False)
    description = Markdown(2, help_text="What it tests. Learners read this only under a sample.")
    hint = Markdown(2, help_text="For a learner who fails it.")
    flags = forms.CharField(
        label="Output validator's flags",
        required=False,
        help_text="Such as `float_tolerance 1e-6` or `case_sensitive`.",
    )

    def clean_flags(self) -> tuple[str, ...]:
        try:
            return tuple(shlex.split(self.cleaned_data["flags"]))
        except ValueError as error:
            raise forms.ValidationError(f"{error}.") from None


class CaseScreen(ItemScreen[StoredCase]):
    tab, template = "cases", "case"
    noun = parameter = "case"
    form_class = CaseForm
    _data: CaseData
    _notes: list[str]

    @property
    def heading(self) -> str:  # type: ignore[override]
        return "New case" if (case := self.stored()) is None else f"Case {case.name}"

    def items(self) -> QuerySet[StoredCase]:
        return self.revision.cases.all()

    def labelled(self, label: str) -> StoredCase | None:
        return find_case(self.revision, label)

    def surprises(self) -> list[str]:
        found = super().surprises()
        # An answer is only right for its input, so the two are not merged.
        for mine, theirs in (("input", "answer"), ("answer", "input")):
            if mine in self.changed and theirs in set(self.changed_by_others) - set(self.changed):
                found.append(f"Someone else has changed the {theirs}. Check it, and save again.")
        return found

    def make_form(self, **options: Any) -> forms.Form:
        form, case = super().make_form(**options), self.stored()
        style = self.revision.style
        if style.fields:
            form.fields["input"].help_text = style.input_help
        form.fields["answer"].help_text = f"{style.answer_help} {form.fields['answer'].help_text}"
        if not style.takes_validators:
            del form.fields["flags"]
        for name in ("input", "answer"):
            if case and _as_text(getattr(case, name)) is None:
                del form.fields[name]
        return form

    def read(self) -> Values:
        revision = self.revision
        if (case := self.stored()) is None:
            names = set(revision.cases.values_list("name", flat=True))
            name = free_name(f"case-{len(names) + 1}", names)
            return {
                "name": name,
                "is_sample": not names,
                "flags": shlex.join(usual_flags(revision)),
            }
        return {
            "name": case.name,
            "input": revision.style.show_input(_as_text(case.input) or ""),
            "answer": revision.style.show_answer(_as_text(case.answer) or ""),
            "is_sample": case.is_sample,
            "full_feedback": case.full_feedback and not case.is_sample,
            "description": case.description,
            "hint": case.hint,
            "flags": shlex.join(case.validator_flags),
        }

    def prepare(self, values: dict[str, Any]) -> None:
        revision, old = self.revision, self.stored()
        task, flags = revision.task, values.get("flags", ())
        try:
            check_flags(() if task.output_validators else flags)
        except ValueError as error:
            raise EditingError(f"The flags are not valid: {error}") from None
        self._notes = []
        if old:
            self._data = CaseData(bytes(old.input.data), bytes(old.answer.data))
            if not {"input", "answer"} & set(self.changed):
                return
        if old and "input" not in self.changed:
            given = self._data.input
        else:
            given = _read("input", task.style.read_input, values["input"])
        # An answer that was left alone is that of the old input.
        is_stale = old is not None and "answer" not in self.changed and revision.reference
        typed = "" if is_stale else values.get("answer", "")
        answer = _read("answer", task.style.read_answer, typed) if typed.strip() else None
        self._data, self._notes = check_case(self.problem, self.user_id, given, answer, flags)

    def save(self, values: dict[str, Any]) -> str:
        old = self.stored()
        case = Case(
            name=values["name"],
            data=self._data,
            is_sample=values["is_sample"],
            description=values["description"],
            hint=values["hint"],
            full_feedback=values["is_sample"] or values["full_feedback"],
            validator_flags=values.get("flags", ()),
        )
        save_case(self.problem, old.label if old else None, case)
        for note in self._notes:
            messages.warning(self.request, note)
        answer = printable(b" ".join(case.data.answer.split()), _SHOWN_ANSWER)
        return f"{'Changed' if old else 'Added'} the case {case.name}, whose answer is {answer}"

    def more_context(self, form: forms.Form) -> dict[str, Any]:
        context, case = super().more_context(form), self.stored()
        if case and {"input", "answer"} <= form.fields.keys():
            data = bytes(case.input.data), bytes(case.answer.data)
            context["calls"] = self.revision.style.show_calls(*data)
        return context

    def next_address(self) -> str:
        return self.address("case" if "another" in self.request.POST else "cases")


def _read(part: str, read: Callable[[str], bytes], text: str) -> bytes:
    try:
        return read(text)
    except InvalidInputError as error:
        raise EditingError(f"The {part} is not valid: {error}") from None


def _as_text(blob: Blob) -> str | None:
    """None for what a text area would not give back as it is, or would be slow with."""
    data = bytes(blob.data)
    if len(data) > _LARGEST_EDITED or b"\0" in data or b"\r" in data:
        return None
    try:
        return data.decode()
    except UnicodeDecodeError:
        return None
