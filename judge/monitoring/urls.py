"""The addresses of the metrics and the staff's page."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
