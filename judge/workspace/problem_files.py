"""A problem's pictures and attachments. They are authors' files, so none may run as the site."""

from pathlib import PurePosixPath

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.cache import get_conditional_response
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from problems.formats.kattis.pictures import PICTURE_TYPES
from problems.models import Blob, Problem
from submissions.access import may_see_drafts, visible_problems

_BYTES = "application/octet-stream"
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    # An SVG that is opened by itself is a document, which could otherwise run scripts.
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
    ),
    "Cache-Control": "private, no-cache",
}


@require_safe
def picture(request: HttpRequest, slug: str, name: str) -> HttpResponseBase:
    content_type = PICTURE_TYPES.get(PurePosixPath(name).suffix, _BYTES)
    return _send(request, _find(request, slug, "pictures", name), {"Content-Type": content_type})


@require_safe
def attachment(request: HttpRequest, slug: str, name: str) -> HttpResponseBase:
    digest = _find(request, slug, "attachments", name)
    disposition = content_disposition_header(as_attachment=True, filename=name) or ""
    return _send(request, digest, {"Content-Type": _BYTES, "Content-Disposition": disposition})


def _find(request: HttpRequest, slug: str, kind: str, name: str) -> str:
    """Authors also get the files of what is not yet published, for their preview."""
    is_author = may_see_drafts(request.user)
    problems = Problem.objects.all() if is_author else visible_problems(request.user.pk)
    problem = get_object_or_404(problems, slug=slug)
    digests: dict[str, str] = getattr(problem, kind)
    if is_author and (draft := problem.revisions.filter(number=None).first()):
        digests = draft.pending_wording.get(kind, {}) | digests
    if name not in digests:
        raise Http404
    return digests[name]


def _send(request: HttpRequest, digest: str, headers: dict[str, str]) -> HttpResponseBase:
    tag = f'"{digest}"'
    if unchanged := get_conditional_response(request, etag=tag):
        return unchanged
    content = bytes(get_object_or_404(Blob, digest=digest).data)
    return HttpResponse(content, headers={**_HEADERS, **headers, "ETag": tag})
