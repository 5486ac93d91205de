"""The addresses of a learner's progress."""

from django.urls import path

from judge.progress import dashboard, marks_and_notes

urlpatterns = [
    path("problems/<slug:slug>/progress/", marks_and_notes.change, name="change_progress"),
    path("problems/<slug:slug>/note/", marks_and_notes.note, name="note"),
    path("progress/", dashboard.dashboard, name="dashboard"),
    path("reviews/", dashboard.reviews, name="reviews"),
]
