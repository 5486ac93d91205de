"""Saving a private note so that nothing written is lost, whichever tab or device saves last."""

from submissions.intake.refusals import TooLargeError
from submissions.intake.source import check_storable
from submissions.models import Note
from submissions.progress.merging import merge
from submissions.progress.records import changing

LONGEST_NOTE = 50_000


def save_note(
    user_id: int, problem_id: int, text: str, version: int, base: str | None = None
) -> Note:
    """`text` was edited from `base`, the note at `version`; that is 0 where there was none.

    If the note has changed since, both changes are kept. Raises RefusedError.
    """
    text = _checked(text)
    base = base and _checked(base)
    with changing(user_id, problem_id) as progress:
        note, _ = Note.objects.get_or_create(progress=progress)
        if version != note.version:
            text = _checked(merge(note.text, text, base))
        if text != note.text:
            note.text = text
            note.version += 1
            note.save()
    return note


def _checked(text: str) -> str:
    text = text.replace("\r\n", "\n")
    if len(text) > LONGEST_NOTE:
        raise TooLargeError(
            f"The note would be {len(text):,} characters long; the limit is {LONGEST_NOTE:,}."
        )
    check_storable(text, "The note")
    return text
