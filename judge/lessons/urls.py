"""The addresses of lessons and study lists."""

from django.urls import path

from judge.lessons import roadmap_view, views

urlpatterns = [
    path("learn/", views.index, name="learn"),
    path("roadmap/", roadmap_view.roadmap_page, name="roadmap"),
    path("lessons/<slug:slug>/", views.lesson_page, name="lesson"),
    path("lists/<slug:slug>/", views.list_page, name="study_list"),
    path("stepper/", views.stepper_page, name="stepper"),
]
