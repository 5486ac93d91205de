"""The addresses of the health check, the metrics and the staff's page."""

from django.contrib.admin import site
from django.urls import path

from judge.hosting.monitoring import views

urlpatterns = [
    path("healthz", views.healthz),
    path("metrics", views.metrics, name="metrics"),
    path("admin/queue/", site.admin_view(views.queue_page), name="queue"),
]
