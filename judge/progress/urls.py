"""The addresses of a learner's progress."""

from django.urls import path

from judge.progress import dashboard, forms

urlpatterns = [
    path("problems/<slug:slug>/progress/", forms.change, name="change_progress"),
    path("problems/<slug:slug>/note/", forms.note, name="note"),
    path("progress/", dashboard.dashboard, name="dashboard"),
    path("reviews/", dashboard.reviews, name="reviews"),
]
