"""The weeks ahead, and setting, changing and dropping the goal."""

from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from judge.accounts.time_zones import zone_of
from judge.today.forms import GoalForm
from judge.today.outlook import outlook_of
from judge.today.weeks import left_out_of, weeks_of
from judge.users.models import User
from submissions.planning.plans import plan_of, set_goal
from submissions.planning.situation import Situation
from submissions.planning.steps import PROBLEM_MINUTES


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def plan_page(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    situation = Situation(user.pk, zone_of(user, request))
    plan, agenda = plan_of(situation)
    typed = request.POST if request.method == "POST" else None
    form = GoalForm(typed, today=agenda.today.on, goal=plan.goal)
    if form.is_valid():
        set_goal(user.pk, form.goal)
        messages.success(request, "Your plan is saved.")
        return redirect("home")
    context = {
        "agenda": agenda,
        "goal": plan.goal,
        "form": form,
        "outlook": outlook_of(agenda, situation),
        "weeks": weeks_of(agenda, situation),
        "left_out": left_out_of(agenda, situation),
        "minutes": PROBLEM_MINUTES,
        "zone": situation.zone.key,
    }
    return render(request, "today/plan.html", context)


@require_POST
def drop(request: HttpRequest) -> HttpResponse:
    if not (user_id := request.user.pk):
        return redirect_to_login(reverse("plan"))
    set_goal(user_id, None)
    messages.success(request, "Your plan is dropped. Your progress is kept.")
    return redirect("home")
