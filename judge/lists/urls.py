"""The addresses of a learner's own lists."""

from django.urls import path

from judge.lists import views

urlpatterns = [
    path("my-lists/", views.index, name="own_lists"),
    path("my-lists/<int:list_id>/", views.list_page, name="own_list"),
    path("my-lists/<int:list_id>/delete/", views.delete, name="delete_own_list"),
    path("problems/<slug:slug>/lists/", views.picker, name="list_picker"),
]
