"""A form that was sent and not saved, until its admin saves or discards it."""

from django.conf import settings
from django.db import models
from django.http import QueryDict


class KeptForm(models.Model):
    # That of the form's ticket, so a form has one row however often it is sent.
    id = models.UUIDField(primary_key=True)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    title = models.TextField()
    address = models.TextField()
    # URL-encoded, as a database may refuse some of what can be typed.
    encoded_fields = models.TextField()
    sent_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-sent_at"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return f"{self.address}{'&' if '?' in self.address else '?'}kept={self.id}"

    @property
    def fields(self) -> QueryDict:
        return QueryDict(self.encoded_fields)


class KeptFile(models.Model):
    form = models.ForeignKey(KeptForm, models.CASCADE, related_name="files")
    field = models.TextField()
    name = models.TextField()
    content = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
