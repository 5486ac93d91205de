"""A problem that became a stdin one kept its rules.py unused. It must not come to life."""

from textwrap import indent
from typing import Any

from django.db import migrations

_NOTE = "# Written for a signature that the problem no longer has.\n"


def comment_out(apps: Any, schema_editor: Any) -> None:
    revisions = apps.get_model("problems", "Revision").objects.using(schema_editor.connection.alias)
    for key, signature, rules in revisions.exclude(rules="").values_list(
        "id", "signature", "rules"
    ):
        if signature is None:
            revisions.filter(id=key).update(rules=_NOTE + indent(rules, "# "))


class Migration(migrations.Migration):
    dependencies = [("problems", "0004_item_keys")]

    operations = [migrations.RunPython(comment_out, migrations.RunPython.noop)]
