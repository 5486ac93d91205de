"""Every table of a site, whichever models there are, read and filled through the ORM alone."""

import hashlib
import json
import uuid
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from pathlib import Path

from django.apps import apps
from django.db import models, transaction

TEXT = "\\N \\. \t\r\n'\"é😀\u2028"
MOMENT = datetime(2031, 2, 3, 4, 5, 6, 789012, UTC)
# The first that fits a field is used.
AWKWARD = {
    models.BooleanField: True,
    models.IntegerField: 32767,
    models.FloatField: 0.1 + 0.2,
    models.DecimalField: Decimal("1.5"),
    models.DateTimeField: MOMENT,
    models.DateField: MOMENT.date(),
    models.TimeField: MOMENT.time(),
    models.DurationField: timedelta(days=2, microseconds=3),
    models.UUIDField: uuid.UUID(int=7),
    models.BinaryField: bytes(range(256)),
    models.JSONField: {TEXT: [None, 9007199254740993, 0.1, "null"]},
    models.GenericIPAddressField: "2001:db8::1",
    models.TextField: TEXT,
}


def run_in(site, statement, **environment):
    """Runs Python in a process with the site's settings, and returns what it printed."""
    script = f"from {__name__} import *\n{statement}"
    done = site.command("shell", "--no-imports", "--command", script, **environment)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def tables_of(site):
    return json.loads(run_in(site, "print(json.dumps(read_tables()))"))


def all_models():
    return [each for each in apps.get_models(include_auto_created=True) if not each._meta.proxy]


def read_tables():
    return {model._meta.db_table: sorted(map(_as_text, _rows(model))) for model in all_models()}


def _rows(model):
    # The ORM reads JSON's null and the database's alike.
    nulls = {
        f"{field.name}_is_null": models.Q(**{f"{field.name}__isnull": True})
        for field in model._meta.concrete_fields
        if isinstance(field, models.JSONField)
    }
    return model._base_manager.annotate(**nulls).values()


def _as_text(row):
    def spell(value):
        return hashlib.sha256(value).hexdigest() if isinstance(value, bytes) else repr(value)

    return json.dumps(row, sort_keys=True, default=spell)


@transaction.atomic
def fill_every_table():
    """Adds to each a row of awkward values, which refers to the others."""
    keys = {}
    for model in all_models():
        key = model._meta.pk
        keys[model] = _awkward(key.target_field if key.is_relation else key)
    for model in all_models():
        values = {
            field.attname: keys[field.related_model] if field.is_relation else _awkward(field)
            for field in model._meta.concrete_fields
            if not field.generated
        }
        model._base_manager.bulk_create([model(**values)])


def _awkward(field):
    if isinstance(field, models.CharField):
        return TEXT[: field.max_length]
    if isinstance(field, models.JSONField) and field.null:
        return models.Value(None, models.JSONField())
    return next(value for kind, value in AWKWARD.items() if isinstance(field, kind))


RELEASES = Path(__file__).parent / "releases"
