"""The addresses of a problem's study material."""

from django.urls import path

from judge.study import views

urlpatterns = [
    path("problems/<slug:slug>/study/", views.study_page, name="study"),
    path("problems/<slug:slug>/study/editorial/", views.editorial, name="editorial"),
    path("problems/<slug:slug>/study/hints/<int:number>/", views.take_help, name="open_hint"),
    path("problems/<slug:slug>/study/give-up/", views.take_help, name="give_up"),
    path("problems/<slug:slug>/drawing/", views.drawing, name="drawing"),
]
