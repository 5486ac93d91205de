"""The addresses of a submission's line and growth."""

from django.urls import path

from judge.explanations.views import ask
from judge.results.views import submission_part
from submissions.models import GrowthMeasurement, LineSearch

_LINE, _GROWTH = "submissions/<int:submission_id>/line/", "submissions/<int:submission_id>/growth/"

urlpatterns = [
    path(_LINE, submission_part, {"template": "explanations/line.html"}),
    path(f"{_LINE}ask/", ask, {"model": LineSearch}),
    path(_GROWTH, submission_part, {"template": "explanations/growth.html"}),
    path(f"{_GROWTH}ask/", ask, {"model": GrowthMeasurement}),
]
