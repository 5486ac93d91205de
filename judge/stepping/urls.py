"""The address of a traced run's ending."""

from django.urls import path

from judge.stepping import views

urlpatterns = [path("runs/<int:run_id>/ending/", views.ending)]
