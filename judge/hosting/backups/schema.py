"""The tables that a set of migrations makes. A backup goes by these, never by today's models."""

import base64
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import connection, models
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState

from judge.config.database import execute
from judge.hosting.backups.archive import BackupError

MigrationName = tuple[str, str]
Convert = Callable[[Any], Any]

# A row of these is a way in, as it stands: a login, the key of a link, a provider's token.
WAYS_IN = ("django_session", "account_emailconfirmation", "socialaccount_socialtoken")
# Migrating fills these, so rows in them are nobody's work.
_BOOKKEEPING = ("django_migrations", "django_content_type", "auth_permission")


@dataclass(frozen=True)
class Table:
    """`converters` turn each column's values, as a backup has them, into the database's."""

    name: str
    converters: dict[str, Convert]
    id_column: str | None


def applied_migrations() -> list[MigrationName]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def plan_of(names: Collection[MigrationName], owner: str) -> list[Migration]:
    """In an order in which they can be applied."""
    graph = MigrationLoader(None).graph
    if unknown := sorted(set(names) - set(graph.nodes)):
        raise BackupError(
            f"{owner} is from a later release (it has the migration {'.'.join(unknown[0])}): "
            "upgrade Ladder."
        )
    order = dict.fromkeys(name for leaf in graph.leaf_nodes() for name in graph.forwards_plan(leaf))
    return [graph.nodes[name] for name in order if name in names]


def tables_after(plan: list[Migration]) -> dict[str, Table]:
    state = ProjectState()
    for migration in plan:
        migration.mutate_state(state, preserve=False)
    return {
        model._meta.db_table: _table_of(model)
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


def create_tables(plan: list[Migration]) -> None:
    executor, state = MigrationExecutor(connection), ProjectState()
    executor.recorder.ensure_schema()
    # Once they are built, each migration rebuilds only the models that it changes.
    state.apps.get_models()
    for migration in plan:
        state = executor.apply_migration(state, migration)
        # PostgreSQL alters no table whose checks are still put off.
        connection.check_constraints()


def existing_tables() -> list[str]:
    """Ladder's, of whatever release. Others that share its database are left alone."""
    known = {"django_migrations", *connection.introspection.django_table_names()}
    applied = set(applied_migrations())
    # Where an app is not at this release, only their names tell which tables are its own.
    differing = {app for app, _ in applied ^ set(MigrationLoader(None).graph.nodes)}
    prefixes = tuple(f"{app}_" for app, _ in applied if app in differing)
    present = connection.introspection.table_names()
    return [name for name in present if name in known or name.startswith(prefixes)]


def holds_data() -> bool:
    names = map(connection.ops.quote_name, set(existing_tables()).difference(_BOOKKEEPING))
    return any(execute(f"SELECT 1 FROM {name} LIMIT 1") for name in names)


def _table_of(model: type[models.Model]) -> Table:
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    numbered = model._meta.auto_field
    return Table(
        name=model._meta.db_table,
        converters={str(field.column): _converter(field) for field in fields},
        id_column=numbered.column if numbered else None,
    )


def _converter(field: "models.Field[Any, Any]") -> Convert:
    while isinstance(field, models.ForeignKey):
        field = field.target_field
    if isinstance(field, models.BinaryField):
        return base64.b64decode
    # JSON stays text all the way, so that its null is not taken for the database's.
    if isinstance(
        field, models.JSONField | models.TextField | models.CharField | models.IntegerField
    ):
        return lambda value: value
    read = _duration if isinstance(field, models.DurationField) else field.to_python
    return lambda value: field.get_db_prep_value(read(value), connection)


def _duration(microseconds: int) -> timedelta:
    return timedelta(microseconds=microseconds)
