"""The admin screens. Importing this package registers them."""

from allauth.account.decorators import secure_admin_login
from django.contrib.admin import site

from judge.admin import accounts, learning, problems, submissions  # noqa: F401

site.site_header = site.site_title = "Ladder admin"
# allauth's page has the rate limit, so there is no second place to try passwords.
site.login = secure_admin_login(site.login)  # type: ignore[method-assign]

__all__ = ["site"]
