"""Asking for the line or the growth from a page without scripts."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from judge.ui.lookups import or_404
from submissions.access import find_submission, may_ask_to_explain
from submissions.explanations.starting import ask_for
from submissions.intake.refusals import RefusedError
from submissions.models import GrowthMeasurement, LineSearch


@require_POST
@login_required(redirect_field_name=None)
def ask(
    request: HttpRequest, submission_id: int, model: type[LineSearch | GrowthMeasurement]
) -> HttpResponse:
    judging = or_404(find_submission(request.user, submission_id))
    if not may_ask_to_explain(request.user, judging):
        raise PermissionDenied
    try:
        ask_for(model, judging)
    except RefusedError as error:
        messages.warning(request, str(error))
    return redirect("submission", submission_id)
