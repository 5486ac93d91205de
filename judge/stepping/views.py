"""What the player shows after the last step."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from judge.ui.lookups import or_404
from submissions.access import find_run


@login_required
@never_cache
def ending(request: HttpRequest, run_id: int) -> HttpResponse:
    run = or_404(find_run(request.user, run_id))
    return render(request, "stepping/ending.html", {"outcome": run, "style": run.revision.style})
