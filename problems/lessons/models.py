"""Lessons and study lists. Each is one text, which names problems and lessons by their slugs."""

from typing import TYPE_CHECKING, Any

from django.db import models, transaction

from problems.lessons.list_text import ListText, read_list
from problems.lessons.question_keys import Known, keys_for

if TYPE_CHECKING:
    from problems.lessons.lesson_text import LessonText


class LessonOrList(models.Model):
    slug = models.SlugField(max_length=100, unique=True)
    title = models.CharField(max_length=200)
    summary = models.TextField(blank=True)
    text = models.TextField()
    is_published = models.BooleanField("published", default=False)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        abstract = True
        ordering = ["id"]

    def __str__(self) -> str:
        return self.title


class Lesson(LessonOrList):
    minutes = models.PositiveSmallIntegerField(null=True, blank=True)
    # These follow from the text, so that progress can be counted without reading it.
    # `questions` holds each one's key, by its name.
    questions = models.JSONField(default=dict, editable=False)
    exercises = models.JSONField(default=list, editable=False)

    @transaction.atomic
    def save(self, *arguments: Any, **options: Any) -> None:
        self.note_tasks()
        super().save(*arguments, **options)
        for name, question in self.content.questions.items():
            choices = [choice.text for choice in question.choices]
            KnownQuestion.objects.update_or_create(
                {"name": name, "text": question.text, "choices": choices},
                lesson_slug=self.slug,
                key=self.questions[name],
            )

    def get_absolute_url(self) -> str:
        return f"/lessons/{self.slug}/"

    @property
    def content(self) -> "LessonText":
        # The reader brings Markdown and YAML, which a worker has no use for.
        from problems.lessons.lesson_text import read_lesson

        return read_lesson(self.text)

    def note_tasks(self) -> None:
        known = KnownQuestion.objects.filter(lesson_slug=self.slug).order_by("-seen_at")
        earlier = [Known(each.key, each.name, each.text, each.choices) for each in known]
        self.questions = keys_for(self.content.questions.values(), earlier)
        self.exercises = list(self.content.exercises)


class KnownQuestion(models.Model):
    """A question as it last read. It outlives its removal and its lesson, as its answers do."""

    lesson_slug = models.SlugField(max_length=100, db_index=False)
    # Answers are kept under this, which never changes.
    key = models.CharField(max_length=120)
    name = models.CharField(max_length=100)
    text = models.TextField()
    choices = models.JSONField(default=list)
    seen_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["lesson_slug", "key"], name="one_question_per_key")
        ]
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.name} in {self.lesson_slug}"


class StudyList(LessonOrList):
    is_pattern = models.BooleanField("on the roadmap", default=False)
    # Slugs, as in the text: one may name a list that has since been deleted.
    builds_on = models.JSONField(default=list, blank=True)
    # Of the patterns that could come next, the lowest does.
    position = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        ordering = [models.F("position").asc(nulls_last=True), "id"]

    def get_absolute_url(self) -> str:
        return f"/lists/{self.slug}/"

    @property
    def content(self) -> ListText:
        return read_list(self.text)


class BundledCopy(models.Model):
    """What was last loaded from a bundled file. It outlives the deletion of what it describes."""

    # The file's folder and stem, such as lists/bfs-track.
    name = models.CharField(max_length=120, unique=True)
    fingerprint = models.CharField(max_length=64)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
