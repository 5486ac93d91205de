"""One-time links that set a password: the first admin's, and those that reset one."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX, make_password
from django.urls import reverse

from judge.users.models import User


def password_link(user: User, site_url: str) -> str:
    """It works for three days, and only until the password is set."""
    key = {"uidb36": user_pk_to_url_str(user), "key": default_token_generator.make_token(user)}
    # allauth's routes alone load much faster than all of the site's.
    path = reverse("account_reset_password_from_key", "allauth.account.urls", kwargs=key)
    return f"{site_url.rstrip('/')}/accounts{path}"


def first_admin_advice(site_url: str) -> str:
    """How to get the admin account; empty once an admin has a password or has logged in."""
    admins = User.objects.filter(is_superuser=True)
    # One who logs in through a provider has no password, and the link must not go on being printed.
    if admins.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX, last_login=None).exists():
        return ""
    admin, _ = User.objects.get_or_create(
        username__iexact="admin",
        defaults={
            "username": "admin",
            "password": make_password(None),
            "is_staff": True,
            "is_superuser": True,
        },
    )
    if not admin.is_superuser:
        return "There is no admin account yet. Make one with: ladder createsuperuser"
    link = password_link(admin, site_url)
    return f"To choose a password for the account `admin`, open this one-time link:\n  {link}"
