"""Reading a page's form from its HTML, to send just what a browser would."""

import re
from html.parser import HTMLParser


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self._open, self._select = [], None, None

    def handle_starttag(self, tag, pairs):
        attributes = dict(pairs)
        name, kind = attributes.get("name"), attributes.get("type")
        if tag == "form":
            self.forms.append({})
        elif tag == "textarea" and name:
            self._open, self.forms[-1][name] = name, ""
        elif tag == "select":
            self._select = name
            self._is_multiple = "multiple" in attributes
        elif tag == "option" and self._select:
            if self._is_multiple and "selected" in attributes:
                self.forms[-1].setdefault(self._select, []).append(attributes["value"])
            elif not self._is_multiple and (
                "selected" in attributes or self._select not in self.forms[-1]
            ):
                self.forms[-1][self._select] = attributes["value"]
        elif tag == "input" and name and kind not in ("file", "submit"):
            if kind not in ("checkbox", "radio"):
                self.forms[-1][name] = attributes.get("value") or ""
            elif "checked" in attributes:
                self.forms[-1][name] = attributes.get("value", "on")

    def handle_data(self, text):
        if self._open:
            self.forms[-1][self._open] = text.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        self._open = None


def form_with(field, reply):
    """The values of the page's first form that has this field."""
    parser = _Forms()
    parser.feed(reply.text)
    return next(form for form in parser.forms if field in form)


class OpenPage:
    """A tab with a form, which stays as it is while logins come and go."""

    def __init__(self, client, address):
        self.client = client
        self.take(client.get(address, follow=True))

    def take(self, reply):
        self.address = reply.wsgi_request.get_full_path()
        self.values = form_with("ticket", reply)

    def send(self, **changes):
        values = {name: each for name, each in (self.values | changes).items() if each is not False}
        reply = self.client.post(self.address, values, follow=True)
        if 'name="ticket"' in reply.text:
            self.take(reply)
        return reply


INLINE_CODE = re.compile(
    r'<script(?![^>]* (src=|type="application/json"))|<style|<[^>]*\s(style|on\w+)='
)
