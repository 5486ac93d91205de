"""How people sign up and log in. docs/security.md explains it."""

from django.core.exceptions import ImproperlyConfigured

from judge.config.environment import setting, whole_number
from judge.config.providers import configured_providers, form_destinations

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
ACCOUNT_ADAPTER = "judge.accounts.adapters.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
# Logging in needs no verified address. Getting a reset link by mail does.
ACCOUNT_EMAIL_VERIFICATION = "optional"
ACCOUNT_MAX_EMAIL_ADDRESSES = 10
ACCOUNT_EMAIL_CONFIRMATION_AUTHENTICATED_REDIRECT_URL = "account_email"
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Ladder] "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_FORMS = {
    "login": "judge.accounts.forms.LoginForm",
    "signup": "judge.accounts.forms.SignupForm",
    "add_email": "judge.accounts.forms.AddEmailForm",
    "change_password": "judge.accounts.forms.ChangePasswordForm",
    "set_password": "judge.accounts.forms.SetPasswordForm",
    "reset_password": "judge.accounts.forms.ResetPasswordForm",
    "reset_password_from_key": "judge.accounts.forms.ResetPasswordKeyForm",
}

# judge.accounts.rate_limits stands in for these. allauth counts them in one process's memory, a
# classroom would reach its limits for one address, and a clock set back would prolong them.
ACCOUNT_RATE_LIMITS = False
LOGIN_LIMIT = whole_number("LADDER_LOGIN_LIMIT", 200, least=1)
SIGNUP_LIMIT = whole_number("LADDER_SIGNUP_LIMIT", 200, least=1)

SOCIALACCOUNT_ADAPTER = "judge.accounts.adapters.ProviderAdapter"
SOCIALACCOUNT_PROVIDERS = configured_providers()
SOCIALACCOUNT_FORMS = {"signup": "judge.accounts.forms.ProviderSignupForm"}
# A username cannot be changed, so people choose it. It also shows them that the account is new.
SOCIALACCOUNT_AUTO_SIGNUP = False
# Addresses here need not be verified, so a matching one proves nothing about an account.
SOCIALACCOUNT_EMAIL_AUTHENTICATION = False
PROVIDER_FORM_DESTINATIONS = form_destinations()
# Only those in use, as every process would load their HTTP client.
PROVIDER_APPS = [f"allauth.socialaccount.providers.{name}" for name in SOCIALACCOUNT_PROVIDERS]

SIGNUP = setting("LADDER_SIGNUP", "open").lower()
if SIGNUP not in ("open", "oidc", "closed"):
    raise ImproperlyConfigured(f"LADDER_SIGNUP is {SIGNUP!r}. It may be open, oidc or closed.")
if SIGNUP == "oidc" and "openid_connect" not in SOCIALACCOUNT_PROVIDERS:
    raise ImproperlyConfigured("LADDER_SIGNUP is oidc, so LADDER_OIDC_ISSUER must be set.")
