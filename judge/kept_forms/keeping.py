"""Storing a form that was sent, within bounds of number and time."""

import re
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from judge.kept_forms.models import KeptFile, KeptForm
from judge.kept_forms.tickets import Ticket

MOST_FORMS_AN_ADMIN = 20
KEEP_FOR = timedelta(days=14)
_SECRET_FIELD = re.compile(r"csrfmiddlewaretoken|password\d?")


@transaction.atomic
def keep(request: HttpRequest, ticket: Ticket) -> KeptForm:
    fields, query = request.POST.copy(), request.GET.copy()
    for name in filter(_SECRET_FIELD.fullmatch, request.POST):
        del fields[name]
    query.pop("kept", None)
    columns = {
        "owner_id": ticket.owner_id,
        "title": ticket.title,
        "address": f"{request.path}?{query.urlencode()}".removesuffix("?"),
        "encoded_fields": fields.urlencode(),
    }
    kept, _ = KeptForm.objects.update_or_create(columns, id=ticket.form_id)
    kept.files.all().delete()
    for field in filter(str.isidentifier, request.FILES):
        file = request.FILES.getlist(field)[-1]
        file.seek(0)
        KeptFile.objects.create(form=kept, field=field, name=file.name or "", content=file.read())
    own = KeptForm.objects.filter(owner=ticket.owner_id).values_list("id", flat=True)
    KeptForm.objects.filter(id__in=list(own[MOST_FORMS_AN_ADMIN:])).delete()
    return kept


def delete_old_forms() -> None:
    KeptForm.objects.filter(sent_at__lt=timezone.now() - KEEP_FOR).delete()
