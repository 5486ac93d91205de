"""Admin screens for users and their tokens."""

from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path

from judge.accounts.mail import site_url
from judge.accounts.passwords import password_link
from judge.admin.merging import Values
from judge.admin.model_forms import CarefulAdmin
from judge.admin.read_only import Unchangeable
from judge.users.models import ApiToken, User


class EmailAddressInline(admin.TabularInline[EmailAddress, User]):
    model = EmailAddress
    extra = 0


@admin.register(User)
class UserAdmin(CarefulAdmin, auth_admin.UserAdmin[User]):
    list_display = ["username", "email", "is_staff", "is_active", "date_joined"]
    # Saving an older value would bring back the reset links that the last login ended.
    readonly_fields = ["last_login"]
    inlines = [EmailAddressInline]

    def inline_values(self, instance: User) -> Values:
        rows = EmailAddress.objects.filter(user=instance).order_by("id")
        described = (
            f"{row.email}{' verified' * row.verified}{' primary' * row.primary}" for row in rows
        )
        return {"email addresses": ", ".join(described)}

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.reset_link)
        own = path("<int:user_id>/reset-link/", view, name="accounts_user_reset_link")
        return [own, *super().get_urls()]

    def reset_link(self, request: HttpRequest, user_id: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        user, link = get_object_or_404(User, id=user_id), ""
        if request.method == "POST" and user.is_active:
            # No redirect follows: the link would have to be stored to survive it.
            link = password_link(user, site_url(request))
            self.log_change(request, user, "Made a reset link.")
        context = {"title": f"Reset link for {user}", "account": user, "link": link}
        template = "admin/accounts/user/reset_link.html"
        return render(request, template, self.admin_site.each_context(request) | context)


admin.site.unregister(Group)


@admin.register(Group)
class GroupAdmin(CarefulAdmin, auth_admin.GroupAdmin):
    pass


@admin.register(ApiToken)
class ApiTokenAdmin(Unchangeable, admin.ModelAdmin[ApiToken]):
    """Deleting a token revokes it."""

    list_display = ("prefix", "name", "user", "is_for_metrics", "created_at", "last_used_at")
    fields = readonly_fields = list_display
    search_fields = ["user__username", "prefix"]
