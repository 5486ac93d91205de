"""Django's settings, read from the environment. docs/deployment.md lists the variables."""

from urllib.parse import quote

import django_stubs_ext
from django.core.exceptions import ImproperlyConfigured

from judge.config import logs
from judge.config.accounts import *  # noqa: F403
from judge.config.accounts import PROVIDER_APPS
from judge.config.address import *  # noqa: F403
from judge.config.content_policy import *  # noqa: F403
from judge.config.data_folder import kept_secret_key, open_data_folder, redis_socket
from judge.config.database import database_settings
from judge.config.environment import setting, switch, words
from judge.config.mail import *  # noqa: F403
from judge.config.redis_url import check_redis_url

# Lets annotations such as ModelAdmin[Problem] run.
django_stubs_ext.monkeypatch()

DATA_DIR = open_data_folder(setting("LADDER_DATA_DIR"))
SECRET_KEY = setting("LADDER_SECRET_KEY") or kept_secret_key(DATA_DIR)
DEBUG = False
SUBMIT_RATE = setting("LADDER_SUBMIT_RATE", "30/minute")
# The bundled problems to load. None means all.
CATALOGUE = words("LADDER_CATALOGUE") or None
PROBES_AHEAD = switch("LADDER_PROBES_AHEAD", default=True)
try:
    LEASE_SECONDS = float(setting("LADDER_LEASE_SECONDS", "10"))
except ValueError:
    LEASE_SECONDS = 0
if not 1 <= LEASE_SECONDS <= 3600:
    raise ImproperlyConfigured("LADDER_LEASE_SECONDS must be a number from 1 to 3600.")

PRIVATE_REDIS_SOCKET = None if setting("REDIS_URL") else redis_socket(DATA_DIR)
REDIS_URL = setting("REDIS_URL") or f"unix://{quote(str(PRIVATE_REDIS_SOCKET))}"
check_redis_url(REDIS_URL)

DATABASES = {"default": database_settings(setting("DATABASE_URL"), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "judge",
    "judge.users",
    "judge.accounts",
    "judge.kept_forms",
    "judge.ui",
    "judge.admin",
    "judge.hosting.monitoring",
    "judge.today",
    "judge.workspace",
    "judge.study",
    "judge.lists",
    "judge.results",
    "judge.stepping",
    "judge.explanations",
    "judge.progress",
    "judge.lessons",
    "judge.lab",
    "judge.authoring",
    "submissions",
    "submissions.progress.lessons",
    "submissions.drafts",
    "submissions.own_lists",
    "submissions.planning",
    "problems",
    "problems.lessons",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    *PROVIDER_APPS,
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
_OUTERMOST = [
    "judge.config.proxies.see_past_proxies",
    "judge.api.errors.errors_as_json",
    "django.middleware.security.SecurityMiddleware",
]
# Middleware that reads a request's body must come after this one.
_READS_THE_BODY = "judge.request_limits.middleware.read_within_limits"
# An API call with a token has no use for sessions, so it passes through these alone.
TOKEN_MIDDLEWARE = [*_OUTERMOST, _READS_THE_BODY]
MIDDLEWARE = [
    *_OUTERMOST,
    "servestatic.middleware.ServeStaticMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "judge.ui.page_owner.PageOwnerMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    _READS_THE_BODY,
    "allauth.account.middleware.AccountMiddleware",
    "judge.kept_forms.middleware.KeptFormsMiddleware",
]
# The most text that any route takes. judge.request_limits.allowances has the limit of each.
DATA_UPLOAD_MAX_MEMORY_SIZE = 16 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2000
ROOT_URLCONF = "judge.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["judge.ui.tags"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

STATIC_URL = "/static/"
SERVESTATIC_USE_FINDERS = True

TIME_ZONE = "UTC"
USE_I18N = False

LOGGING = logs.LOGGING
