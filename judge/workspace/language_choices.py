"""What the language picker offers for one problem."""

from dataclasses import dataclass

from problems.definition.task import Task
from sandbox.languages import Language
from submissions.intake.availability import Availability, language_availability


@dataclass(frozen=True)
class LanguageChoice:
    """The time and memory are for one case, with the runtime's allowance included."""

    language: Language
    label: str
    is_available: bool
    reason: str
    starter_code: str
    time_seconds: float
    memory_mb: int


def language_choices(task: Task) -> list[LanguageChoice]:
    return [
        LanguageChoice(
            language=state.language,
            label=_label(state),
            is_available=state.is_available,
            reason=state.reason,
            starter_code=state.language.starter_code(task.signature),
            time_seconds=task.limits.time_seconds * state.language.time_factor,
            memory_mb=task.limits.memory_mb + state.language.extra_memory_mb,
        )
        for state in language_availability().values()
    ]


def _label(state: Availability) -> str:
    title = state.language.title
    if not state.is_available:
        return f"{title} (switched off)"
    if state.version.startswith(title):
        return state.version
    return f"{title} ({state.version})" if state.version else title
