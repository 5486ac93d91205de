"""A problem's study material: hints, the editorial, the drawing, companies and the timer."""

import re
import textwrap
from typing import Any

import yaml
from django import forms

from judge.admin.fields import Code, Form, Text
from judge.admin.merging import Values
from judge.authoring.editing import EditScreen
from judge.authoring.rows import Column, Rows
from judge.authoring.waiting import published_meanwhile, waiting
from problems.definition.package import PackageError
from problems.definition.solution import SHOWN_ROLES, role_of
from problems.definition.study_material import Editorial, Study
from problems.formats.kattis.documents import check_document, parse_mapping
from problems.store.drafts import EditingError
from problems.store.study_material import newest_study
from problems.store.wording import held_wording, save_wording, wording_of

_TITLE, _TEXT = Column("title", "Title", is_long=False), Column("text", "Text")
_LINK = (_TITLE, Column("url", "Address", is_long=False))
_EXAMPLE = (_TITLE, _TEXT, Column("input", "Input, as in the Run box"), Column("answer", "Answer"))
_SUGGESTION = (_TITLE, _TEXT, Column("problem", "A problem's slug, to link to", is_long=False))
_APPROACH = (
    _TITLE,
    Column("idea", "Idea"),
    Column("steps", "Steps, with an empty line between them", separator="\n\n"),
    Column("time", "Time"),
    Column("space", "Space"),
    Column("solutions", "Solutions, one path a line", separator="\n"),
)
_SINGLE = ("link", "video", "walkthrough")


class StudyForm(Form):
    """Each field has the name of its key in practice.yaml."""

    companies = Text(rows=2, help_text="One a line.")
    link = Rows("link", *_LINK, most=1, label="Outside link")
    also_called = Text(rows=2, help_text="Other names by which a search finds it, one a line.")
    timer_minutes = forms.IntegerField(label="Timer, in minutes", min_value=1, max_value=240)
    drawing = Code(
        rows=2,
        max_length=4000,
        help_text="`board`, `track`, `grid`, `matrix`, `graph`, `tree`, `list` or `lock`. "
        "With options, in YAML: `{name: graph, nodes: n, directed: true}`.",
    )
    hints = Rows("hint", _TEXT)
    insight = Text(label="Key insight", help_text="The editorial starts here, and needs this.")
    pattern = Text()
    walkthrough = Rows("walkthrough", *_EXAMPLE, most=1)
    stepper = Code(
        rows=2,
        max_length=8000,
        help_text="A board on which the walkthrough plays breadth-first search, in YAML: "
        '`{first: 1, last: 36, jumps: "2>15, 17>13"}`.',
    )
    approaches = Rows("approach", *_APPROACH, help_text="From brute force to the best.")
    video = Rows("video", *_LINK, most=1)
    interview = Rows("point", _TEXT, label="What to say in an interview")
    traps = Rows("trap", *_EXAMPLE)
    edge_cases = Rows("edge case", *_EXAMPLE)
    follow_ups = Rows("follow-up", *_SUGGESTION, label="Follow-ups")
    practise_next = Rows("suggestion", *_SUGGESTION, label="What to practise next")

    def clean_companies(self) -> list[str]:
        return self._read_names("companies")

    def clean_also_called(self) -> list[str]:
        return self._read_names("also_called")

    def _read_names(self, field: str) -> list[str]:
        names = (name.strip() for name in self.cleaned_data[field].split("\n"))
        return list(dict.fromkeys(filter(None, names)))

    def clean_drawing(self) -> object:
        return self._read_yaml("drawing")

    def clean_stepper(self) -> object:
        return self._read_yaml("stepper")

    def _read_yaml(self, name: str) -> object:
        text = f"{name}:\n" + textwrap.indent(self.cleaned_data[name], "  ")
        try:
            return parse_mapping(text, "This is not YAML")[name]
        except PackageError as error:
            raise forms.ValidationError(re.sub(r"line \d+: ", "", str(error))) from None


class StudyScreen(EditScreen):
    tab, heading, template = "study", "Study", "study"
    form_class = StudyForm

    def read(self) -> Values:
        study = newest_study(self.problem)
        stored = study.model_dump(mode="json")
        stored |= stored["editorial"] or {}
        values: Values = {}
        for name, field in StudyForm.base_fields.items():
            value = stored.get(name)
            if isinstance(field, Rows):
                values[name] = field.show(([value] if name in _SINGLE else value) if value else [])
            else:
                values[name] = str(value or "")
        return (
            values
            | waiting(self.problem, ["study"])
            | {
                "companies": "\n".join(study.companies),
                "also_called": "\n".join(study.also_called),
                "drawing": _drawing_text(study),
                "stepper": _yaml(stored["stepper"]) if stored.get("stepper") else "",
            }
        )

    def surprises(self) -> list[str]:
        return published_meanwhile(self, ["study"] if self.changed else [])

    def save(self, values: dict[str, Any]) -> None:
        data = dict(wording_of(self.problem)["study"])
        editorial = dict(data.get("editorial") or {})
        for name in self.changed:
            section = editorial if name in Editorial.model_fields else data
            if value := values[name]:
                section[name] = value[0] if name in _SINGLE else value
            else:
                section.pop(name, None)
        data = {
            key: value for key, value in (data | {"editorial": editorial}).items() if value != {}
        }
        try:
            study = check_document(data, "Not saved", Study)
        except PackageError as error:
            raise EditingError(_counting_from_one(str(error))) from None
        known = self._misfits(newest_study(self.problem))
        if new := [each for each in self._misfits(study) if each not in known]:
            raise EditingError("Not saved: " + "\n".join(new))
        save_wording(self.problem, {"study": data})

    def more_context(self, form: forms.Form) -> dict[str, Any]:
        is_published = self.problem.published_revision_id is not None
        return {
            "misfits": self._misfits(newest_study(self.problem)),
            "paths": [path for path in self._paths() if role_of(path) in SHOWN_ROLES],
            "is_held": is_published and "study" in held_wording(self.problem),
        }

    def _paths(self) -> list[str]:
        return list(self.revision.solutions.values_list("path", flat=True))

    def _misfits(self, study: Study) -> list[str]:
        return list(study.misfits(self.revision.style, self._paths()))


def _drawing_text(study: Study) -> str:
    if study.drawing is None:
        return ""
    options = study.drawing.model_dump(mode="json", exclude_defaults=True)
    return study.drawing.name if len(options) == 1 else _yaml(options)


def _yaml(options: dict[str, Any]) -> str:
    return yaml.safe_dump(options, default_flow_style=None, sort_keys=False, allow_unicode=True)


def _counting_from_one(message: str) -> str:
    """The form numbers its items from 1, and the schema from 0."""
    return re.sub(r"(?<=[a-z])\.(\d+)(?=[.:])", lambda found: f".{int(found[1]) + 1}", message)
