"""A form's ticket, and the notice of an admin's unsaved forms."""

from typing import Any
from uuid import uuid4

from django import template

from judge.kept_forms.models import KeptForm
from judge.kept_forms.restoring import restored_form
from judge.kept_forms.tickets import FIELD, Ticket, ticket_of
from judge.request_limits.allowances import allowance_of

register = template.Library()


@register.inclusion_tag("kept_forms/ticket.html", takes_context=True)
def form_ticket(context: template.Context, *titles: object) -> dict[str, Any]:
    """For every form in which something is typed. Its view has to heed `is_restored`."""
    request = context["request"]
    earlier = ticket_of(request)
    is_own = earlier is not None and earlier.owner_id == request.user.pk
    form_id = earlier.form_id if earlier and is_own else str(uuid4())
    ticket = Ticket(form_id, request.user.pk, ": ".join(str(each) for each in titles if each))
    return {
        "field": FIELD,
        "ticket": ticket.signed_for(request),
        "most_bytes": allowance_of(request).size,
    }


@register.inclusion_tag("kept_forms/notices.html", takes_context=True)
def unsaved_forms(context: template.Context) -> dict[str, Any]:
    request = context["request"]
    others = KeptForm.objects.filter(owner=request.user.pk).defer("encoded_fields")
    if ticket := ticket_of(request):
        others = others.exclude(id=ticket.form_id)
    return {
        "restored": restored_form(request),
        "others": others,
        "csrf_token": context.get("csrf_token"),
    }
