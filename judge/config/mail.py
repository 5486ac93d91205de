"""The mail server, if the site has one. Without it no mail is written anywhere."""

import environ
from django.core.exceptions import ImproperlyConfigured

from judge.config.environment import setting

HAS_MAIL_SERVER = bool(setting("EMAIL_URL"))
DEFAULT_FROM_EMAIL = setting("LADDER_FROM_EMAIL", "ladder@localhost")
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
EMAIL_TIMEOUT = 10

if HAS_MAIL_SERVER:
    try:
        _server = environ.Env.email_url_config(setting("EMAIL_URL"))
    except (ValueError, ImproperlyConfigured):
        _server = {}
    # The other backends would write reset links to the log or a file, or drop them.
    if not (_server.get("EMAIL_HOST") and ".smtp." in _server["EMAIL_BACKEND"]):
        raise ImproperlyConfigured(
            "EMAIL_URL must be like smtp+tls://user:password@host:587, with the password "
            "percent-encoded. It may also start with smtp+ssl:// or smtp://."
        )
    vars().update(_server)
