"""The addresses of the home page and the plan."""

from django.urls import path

from judge.today import plan_views, views

urlpatterns = [
    path("", views.home, name="home"),
    path("today/more/", views.more, name="today_more"),
    path("today/skip/", views.skip, name="today_skip"),
    path("plan/", plan_views.plan_page, name="plan"),
    path("plan/drop/", plan_views.drop, name="drop_plan"),
]
