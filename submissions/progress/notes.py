"""Saving a private note so that nothing written is lost, whichever tab or device saves last."""

from submissions.models import Note
from submissions.progress.records import changing
from submissions.refusals import TooLargeError
from submissions.source import check_storable

LONGEST_NOTE = 50_000
_BETWEEN_VERSIONS = "\n\n--- Written elsewhere at the same time ---\n\n"


def save_note(user_id: int, problem_id: int, text: str, version: int) -> Note:
    """`version` is that of the note which `text` was edited from; 0 where there was none.

    If the note has changed since, its text is kept and `text` follows it. Raises RefusedError.
    """
    check_storable(text, "The note")
    text = text.replace("\r\n", "\n")
    with changing(user_id, problem_id) as progress:
        note, _ = Note.objects.get_or_create(progress=progress)
        # A save that is sent again, as its answer was lost, must not double the note.
        if version != note.version and note.text not in text:
            is_kept = note.text.endswith(text)
            text = note.text if is_kept else f"{note.text}{_BETWEEN_VERSIONS}{text}"
        if len(text) > LONGEST_NOTE:
            raise TooLargeError(
                f"The note would be {len(text):,} characters long; the limit is {LONGEST_NOTE:,}."
            )
        if text != note.text:
            note.text = text
            note.version += 1
            note.save()
    return note
