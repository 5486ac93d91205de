"""The home page, and the buttons on today's list."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from judge.accounts.time_zones import zone_of
from judge.today.checklist import checklist_of
from judge.today.forms import GoalForm
from judge.today.outlook import outlook_of
from judge.today.welcome import welcome
from judge.users.models import User
from submissions.planning.plans import add_more, plan_of, set_skipped
from submissions.planning.situation import Situation
from submissions.planning.unfinished import unfinished_work

# People have bookmarked the list of problems at this address, with these.
_FILTERS = {"q", "difficulty", "topic", "status", "page"}


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    if not _FILTERS.isdisjoint(request.GET):
        return redirect(reverse("problems", query=request.GET))
    if not isinstance(user := request.user, User):
        return welcome(request)
    situation = Situation(user.pk, zone_of(user, request))
    plan, agenda = plan_of(situation)
    context = {
        "agenda": agenda,
        "goal": plan.goal,
        "checklist": checklist_of(agenda, situation),
        "outlook": outlook_of(agenda, situation),
        "unfinished": unfinished_work(user.pk, situation.listing, plan.skipped),
        "form": GoalForm(today=agenda.today.on, goal=plan.goal),
    }
    return render(request, "today/today.html", context)


@require_POST
def more(request: HttpRequest) -> HttpResponse:
    if not isinstance(user := request.user, User):
        return redirect_to_login(reverse("home"))
    if not add_more(Situation(user.pk, zone_of(user, request))):
        messages.info(request, "There is nothing more to add today.")
    return redirect("home")


@require_POST
def skip(request: HttpRequest) -> HttpResponse:
    """The button names the state that it wants, so pressing it twice does no harm."""
    if not isinstance(user := request.user, User):
        return redirect_to_login(reverse("home"))
    situation = Situation(user.pk, zone_of(user, request))
    key, is_skipped = request.POST.get("step", ""), request.POST.get("skipped") == "true"
    if not set_skipped(situation, key, is_skipped):
        messages.warning(request, "That is no longer on the list for today.")
    return redirect("home")
