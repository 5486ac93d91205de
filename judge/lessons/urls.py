"""The addresses of lessons and study lists."""

from django.urls import path

from judge.lessons import views

urlpatterns = [
    path("learn/", views.index, name="learn"),
    path("lessons/<slug:slug>/", views.lesson_page, name="lesson"),
    path("lists/<slug:slug>/", views.list_page, name="study_list"),
    path("stepper/", views.stepper_page, name="stepper"),
]
