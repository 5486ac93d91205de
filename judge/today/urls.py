"""The addresses of the home page and the plan."""

from django.urls import path

from judge.today import views

urlpatterns = [path("", views.home, name="home")]
