"""The addresses of the Markov lab."""

from django.urls import path
from django.views.generic import TemplateView

urlpatterns = [path("lab/", TemplateView.as_view(template_name="lab/page.html"), name="lab")]
