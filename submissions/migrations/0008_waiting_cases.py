"""In a half-done operation, a waiting case becomes a case and the names of what was stated."""

import json
import zlib
from typing import Any

from django.db import migrations


def _new_case(old: dict[str, Any]) -> dict[str, Any]:
    place, given = old.pop("place"), old.pop("input")
    case = {name: value for name, value in old.items() if value is not None}
    stated = list(case)
    case["data"] = {"input": given, "answer": case.pop("answer", "")}
    case.setdefault("full_feedback", case.get("is_sample", False))
    return {"case": case, "stated": stated, "place": place}


def convert(apps: Any, _: Any) -> None:
    operations = apps.get_model("submissions", "Operation").objects
    unfinished = operations.filter(kind__in=["generate", "upload", "answer"], finished_at=None)
    for operation in unfinished.exclude(state=b""):
        (state,) = json.loads(zlib.decompress(operation.state))
        state["waiting"] = [_new_case(each) for each in state["waiting"]]
        operation.state = zlib.compress(json.dumps([state]).encode())
        operation.save(update_fields=["state"])


class Migration(migrations.Migration):
    dependencies = [("submissions", "0007_operation_kind")]

    operations = [migrations.RunPython(convert)]
