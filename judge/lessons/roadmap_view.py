"""The roadmap's page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from judge.lessons.roadmap_layout import WIDTH, Row, lay_out
from judge.lessons.roadmap_standing import RoadmapStanding
from judge.lessons.visitors import standings_of
from problems.lessons.models import StudyList
from submissions.access import may_edit


@never_cache
def roadmap_page(request: HttpRequest) -> HttpResponse:
    roadmap = RoadmapStanding(standings_of(request))
    rows = lay_out([each.pattern for each in roadmap.patterns.values()])
    context = {
        "roadmap": roadmap,
        "rows": [_with_progress(row, roadmap) for row in rows],
        "width": WIDTH,
        "may_edit": may_edit(request.user, StudyList),
    }
    return render(request, "lessons/roadmap.html", context)


def _with_progress(row: Row, roadmap: RoadmapStanding) -> dict[str, Any]:
    """The lines from a finished pattern are coloured, and drawn over the others."""
    patterns = roadmap.patterns
    curves = [(curve, patterns[curve.source].is_done) for curve in row.curves]
    return {
        "cards": [(patterns[slug], roadmap.groundwork_of(patterns[slug])) for slug in row.cards],
        "lanes": [(x, patterns[slug].is_done) for slug, x in row.lanes.items()],
        "curves": sorted(curves, key=lambda each: each[1]),
    }
