"""Routes for the caller's own progress, notes, reviews and data."""

from django.http import HttpResponseBase
from ninja import Query, Router

from judge.accounts.export import export_response
from judge.accounts.time_zones import zone_of
from judge.api.authentication import Caller
from judge.api.lookups import judging_of, user_and_problem
from judge.api.schemas import Paging, with_errors
from judge.progress import schemas
from problems.store.listing import Listing
from submissions.access import visible_listing
from submissions.models import Note
from submissions.progress.activity import activity_of
from submissions.progress.comparison import compare_time
from submissions.progress.marks import Marks, marks_of, set_marks
from submissions.progress.mistakes import repeated_mistakes
from submissions.progress.notes import save_note
from submissions.progress.records import progress_of
from submissions.progress.reviews import end_review, review_queue, start_review
from submissions.progress.totals import totals_of

_STANDING = with_errors(schemas.Standing)
_NOTE = with_errors(schemas.NoteText)

router = Router()


@router.get("/me/progress", response=with_errors(schemas.Overview))
def get_progress(request: Caller) -> schemas.Overview:
    own = _by_slug(visible_listing(request.auth.id), marks_of(request.auth.id))
    return schemas.Overview(
        solved=[slug for slug, each in own if each.is_solved],
        attempted=[slug for slug, each in own if each.is_attempted and not each.is_solved],
    )


@router.get("/me/progress/{slug}", response=_STANDING)
def get_standing(request: Caller, slug: str) -> schemas.Standing:
    return schemas.Standing.of(progress_of(*user_and_problem(request, slug)))


@router.patch("/me/progress/{slug}", response=_STANDING)
def change_marks(request: Caller, slug: str, body: schemas.MarkChanges) -> schemas.Standing:
    return schemas.Standing.of(set_marks(*user_and_problem(request, slug), **body.model_dump()))


@router.get("/me/notes/{slug}", response=_NOTE)
def get_note(request: Caller, slug: str) -> schemas.NoteText:
    note = getattr(progress_of(*user_and_problem(request, slug)), "note", Note())
    return schemas.NoteText(text=note.text, version=note.version)


@router.put("/me/notes/{slug}", response=_NOTE)
def put_note(request: Caller, slug: str, body: schemas.NoteEdit) -> schemas.NoteText:
    """If the note has changed since `version`, both changes are kept."""
    note = save_note(*user_and_problem(request, slug), **body.model_dump())
    return schemas.NoteText(text=note.text, version=note.version)


@router.get("/me/reviews", response=with_errors(schemas.ReviewPage))
def list_reviews(request: Caller, paging: Query[Paging]) -> schemas.ReviewPage:
    queue = review_queue(
        request.auth.id, visible_listing(request.auth.id), zone_of(request.auth, request)
    )
    items = [
        schemas.QueuedReview(
            problem=each.problem.slug,
            due_on=each.due_on,
            due=each.is_due,
            under_way=each.is_under_way,
        )
        for each in queue[paging.window]
    ]
    return schemas.ReviewPage(items=items, count=len(queue))


@router.put("/me/reviews/{slug}", response=_STANDING)
def open_review(request: Caller, slug: str) -> schemas.Standing:
    return schemas.Standing.of(start_review(*user_and_problem(request, slug)))


@router.delete("/me/reviews/{slug}", response=_STANDING)
def close_review(request: Caller, slug: str) -> schemas.Standing:
    return schemas.Standing.of(end_review(*user_and_problem(request, slug)))


@router.get("/me/dashboard", response=with_errors(schemas.Dashboard))
def get_dashboard(request: Caller) -> schemas.Dashboard:
    user_id, zone = request.auth.id, zone_of(request.auth, request)
    marks, activity = marks_of(user_id), activity_of(user_id, zone)
    listing = visible_listing(user_id)
    own = _by_slug(listing, marks)
    return schemas.Dashboard(
        time_zone=zone.key,
        totals=totals_of(listing, marks),
        solved_by_hand=[slug for slug, each in own if each.is_solved and not each.is_accepted],
        bookmarked=[slug for slug, each in own if each.is_bookmarked],
        days={day.isoformat(): count for day, count in activity.days.items()},
        current_streak=activity.current_streak,
        longest_streak=activity.longest_streak,
        mistakes=repeated_mistakes(user_id),
    )


@router.get("/me/export")
def export_data(request: Caller) -> HttpResponseBase:
    return export_response(request.auth)


@router.get("/submissions/{int:submission_id}/comparison", response=with_errors(schemas.Comparison))
def get_comparison(request: Caller, submission_id: int) -> schemas.Comparison:
    return schemas.Comparison(others=compare_time(judging_of(request.auth, submission_id)))


def _by_slug(listing: Listing, marks: dict[int, Marks]) -> list[tuple[str, Marks]]:
    entries = listing.entries
    return [(entries[key].slug, marks[key]) for key in sorted(marks) if key in entries]
