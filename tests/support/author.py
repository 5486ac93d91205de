"""An admin who fills in the real forms, with the test itself as the background pool."""

import re

from django import forms

from problems.models import Problem
from problems.store.loading import load_package, newest_revision
from submissions.models import Operation
from tests.support.background import work_off


class OpenForm:
    """Sends what a browser would: every field, as the page showed it unless it is changed."""

    def __init__(self, client, address):
        self.client, self.address = client, address
        self._take(client.get(address))

    def _take(self, reply):
        form = reply.context["form"]
        self.values = {"base": reply.context["base"]}
        if "item_key" in reply.context:
            self.values["item"] = reply.context["item_key"]
        for field in form:
            value = field.value()
            if isinstance(field.field, forms.BooleanField):
                self.values[field.name] = bool(value)
            elif not isinstance(field.field, forms.FileField):
                self.values[field.name] = str(value or "").replace("\n", "\r\n")

    def save(self, **changes):
        values = (self.values | changes).items()
        sent = {name: "on" if each is True else each for name, each in values if each is not False}
        reply = self.client.post(self.address, sent, follow=True)
        if not reply.redirect_chain:
            self._take(reply)
        return reply


class Author:
    def __init__(self, client, slug="add"):
        self.client, self.slug = client, slug

    @property
    def problem(self):
        return Problem.objects.get(slug=self.slug)

    @property
    def package(self):
        return load_package(newest_revision(self.problem))

    def address(self, screen):
        return f"/admin/problems/problem/{self.problem.id}/{screen}"

    def get(self, screen):
        return self.client.get(self.address(screen))

    def post(self, screen, **values):
        return self.client.post(self.address(screen), values, follow=True)

    def open(self, screen):
        return OpenForm(self.client, self.address(screen))

    def save(self, screen, **changes):
        return self.open(screen).save(**changes)

    def start(self, screen="start/", **values):
        return operation_of(self.post(screen, **{"seen": self.seen(screen, **values), **values}))

    def seen(self, screen="start/", kind="", **_):
        """What the page with that button says that it showed."""
        if kind == "rejudge":
            return self.problem.published_revision_id
        return self.get("change/" if screen == "start/" else screen).context["seen"]

    def tick(self, *labels):
        """The values of these cases' boxes in the list."""
        boxes = re.findall(r'name="case" value="(\w+ ([^"]*))"', self.get("cases/").text)
        return [value for value, label in boxes if label in labels]

    def arrange(self, how, *labels):
        return self.post("cases/", how=how, case=self.tick(*labels))

    def run(self, screen="start/", **values):
        """Returns the operation, finished."""
        return finish(self.start(screen, **values))

    def page_of(self, operation):
        return self.client.get(f"/admin/problems/problem/operations/{operation.id}/")

    def add_offered(self, operation):
        return self.answer(operation, add="")

    def answer(self, operation, **values):
        address = f"/admin/problems/problem/operations/{operation.id}/"
        return self.client.post(address, values, follow=True)


def operation_of(reply):
    return Operation.objects.get(id=re.search(r"operations/(\d+)", reply.redirect_chain[0][0])[1])


def finish(operation):
    work_off()
    operation.refresh_from_db()
    return operation
