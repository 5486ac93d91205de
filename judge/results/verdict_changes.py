"""Dismissing the notice of verdicts that a rejudge has changed."""

from typing import cast

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from submissions.judging.verdict_changes import mark_seen


class _SeenForm(forms.Form):
    problem = forms.IntegerField()
    until = forms.DateTimeField()


@require_POST
@login_required(redirect_field_name=None)
def dismiss(request: HttpRequest) -> HttpResponse:
    if (form := _SeenForm(request.POST)).is_valid():
        values = form.cleaned_data
        mark_seen(cast(int, request.user.pk), values["problem"], values["until"])
    back = request.POST.get("next", "")
    is_own = url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return HttpResponseRedirect(back if is_own else reverse("submissions"))
