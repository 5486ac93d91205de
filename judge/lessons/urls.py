"""The addresses of lessons and study lists."""

from django.urls import path

from judge.lessons import lessons, lists, stepper

urlpatterns = [
    path("learn/", lists.index, name="learn"),
    path("lessons/<slug:slug>/", lessons.lesson_page, name="lesson"),
    path("lists/<slug:slug>/", lists.list_page, name="study_list"),
    path("stepper/", stepper.stepper_page, name="stepper"),
]
