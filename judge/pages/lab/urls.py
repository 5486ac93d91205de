"""The addresses of the Markov lab."""

from django.urls import path

from judge.pages.lab import views

urlpatterns = [
    path("lab/", views.lab, name="lab"),
    path("lab/board.csv", views.board_file, name="lab_board"),
]
