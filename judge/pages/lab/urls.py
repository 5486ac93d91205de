"""The addresses of the Markov lab."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
