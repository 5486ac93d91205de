"""Admin screens for users and their tokens."""

from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group

from judge.accounts.models import ApiToken, User
from judge.admin.model_forms import CarefulAdmin
from judge.admin.read_only import Unchangeable


class EmailAddressInline(admin.TabularInline[EmailAddress, User]):
    model = EmailAddress
    extra = 0


@admin.register(User)
class UserAdmin(CarefulAdmin, auth_admin.UserAdmin[User]):
    list_display = ["username", "email", "is_staff", "is_active", "date_joined"]
    inlines = [EmailAddressInline]


admin.site.unregister(Group)


@admin.register(Group)
class GroupAdmin(CarefulAdmin, auth_admin.GroupAdmin):
    pass


@admin.register(ApiToken)
class ApiTokenAdmin(Unchangeable, admin.ModelAdmin[ApiToken]):
    """Deleting a token revokes it."""

    list_display = fields = ("prefix", "name", "user", "created_at", "last_used_at")
    readonly_fields = list_display
    search_fields = ["user__username", "prefix"]
