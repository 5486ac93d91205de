"""The addresses of lessons and study lists."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
