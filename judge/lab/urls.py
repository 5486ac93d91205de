"""The addresses of the Markov lab."""

from django.urls import path

from judge.lab import views

urlpatterns = [
    path("lab/", views.lab, name="lab"),
    path("lab/board.csv", views.board_file, name="lab_board"),
]
