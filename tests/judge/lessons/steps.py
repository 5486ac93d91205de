"""Answering and editing the sample lesson."""

from problems.lessons.blocks import Choice

ADDRESS = "/lessons/sums/"


def answer(client, text):
    fields = {"question": "sum", "choice": Choice(text, "", is_right=False).key}
    return client.post(ADDRESS, fields).text


def edit(lesson, old, new):
    assert old in lesson.text
    lesson.text = lesson.text.replace(old, new)
    lesson.save()
