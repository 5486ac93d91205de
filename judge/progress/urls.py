"""The addresses of a learner's progress."""

from django.urls import path

from judge.progress import views

urlpatterns = [
    path("problems/<slug:slug>/progress/", views.change, name="change_progress"),
    path("problems/<slug:slug>/note/", views.note, name="note"),
    path("progress/", views.dashboard, name="dashboard"),
    path("reviews/", views.reviews, name="reviews"),
]
