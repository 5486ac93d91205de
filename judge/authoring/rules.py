"""A problem's rules.py, and the validators of one that reads standard input."""

import ast
import keyword
from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages

from judge.admin.fields import Code, Form
from judge.admin.merging import Values
from judge.authoring.editing import EditScreen
from problems.definition.task import SourceFile, Task, Validator
from problems.store.drafts import open_draft
from problems.store.storing import validator_keys
from sandbox.languages import language_for_file

_FIRST_VALIDATOR = Validator("validator.py", (SourceFile("validator.py", ""),))
_KINDS = {"input_validators": "Input validator", "output_validators": "Output validator"}


class RulesScreen(EditScreen):
    tab, heading, template = "rules", "Rules", "rules"
    form_class = Form

    def make_form(self, **options: Any) -> forms.Form:
        form = super().make_form(**options)
        for field, (label, file) in _files(self.revision.task).items():
            language = language_for_file(file.name)
            form.fields[field] = Code(language.name if language else "", label=label)
        return form

    def read(self) -> Values:
        return {field: file.text for field, (_, file) in _files(self.revision.task).items()}

    def save(self, values: dict[str, Any]) -> None:
        with open_draft(self.problem) as draft:
            task = draft.task
            draft.rules = values["rules"] if values["rules"].strip() else ""
            for kind in _KINDS:
                edited = (_edited(kind, each, values) for each in _validators(task, kind))
                setattr(draft, kind, [validator_keys(each) for each in edited if each.files])
            draft.save()
        for field, (_, file) in _files(draft.task).items():
            if field in self.changed and (fault := _syntax_fault(file)):
                messages.warning(self.request, f"{file.name} will not run as it is: {fault}")

    def more_context(self, form: forms.Form) -> dict[str, Any]:
        style = self.revision.style
        names = [name + "_" * keyword.iskeyword(name) for name in style.part_names]
        return {
            "arguments": ", ".join(names),
            "as_tuple": ", ".join(names) + "," * (len(names) == 1),
            "examples": zip(names, style.example_parts, strict=False),
        }


def _syntax_fault(file: SourceFile) -> str:
    """Parsing runs nothing, and tells of a slip at once."""
    try:
        ast.parse(file.text if file.name.endswith(".py") else "")
    except SyntaxError as error:
        return f"line {error.lineno}: {error.msg}"
    except (RecursionError, MemoryError):
        return "it is nested too deeply"
    return ""


def _files(task: Task) -> dict[str, tuple[str, SourceFile]]:
    """The label and the file of each field."""
    files = {"rules": ("rules.py", SourceFile("rules.py", task.rules))}
    for kind, title in _KINDS.items():
        for validator in _validators(task, kind):
            for file in validator.files:
                files[_field(kind, validator, file)] = (f"{title}: {file.name}", file)
    return files


def _validators(task: Task, kind: str) -> tuple[Validator, ...]:
    return getattr(task, kind) or (_FIRST_VALIDATOR,) * task.style.takes_validators


def _field(kind: str, validator: Validator, file: SourceFile) -> str:
    return f"{kind}/{validator.name}/{file.name}"


def _edited(kind: str, validator: Validator, values: dict[str, Any]) -> Validator:
    """A file that was emptied is gone."""
    files = (replace(each, text=values[_field(kind, validator, each)]) for each in validator.files)
    return replace(validator, files=tuple(file for file in files if file.text.strip()))
