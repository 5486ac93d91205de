"""The other sites through which people may log in, as allauth wants them described."""

from typing import Any

from django.core.exceptions import ImproperlyConfigured

from judge.config.environment import LOOPBACK, host_of, setting, web_address


def configured_providers() -> dict[str, dict[str, Any]]:
    providers = {}
    if app := _app("LADDER_OIDC", "ISSUER"):
        app |= {
            "provider_id": "oidc",
            "name": setting("LADDER_OIDC_NAME", "single sign-on"),
            "settings": {"server_url": _issuer()},
        }
        providers["openid_connect"] = {"APP": app, "provider_class": "judge.accounts.oidc.Provider"}
    if app := _app("LADDER_GITHUB"):
        providers["github"] = {"APP": app, "SCOPE": ["user:email"]}
    if app := _app("LADDER_GOOGLE"):
        providers["google"] = {"APP": app, "SCOPE": ["profile", "email"]}
    return {name: each | {"OAUTH_PKCE_ENABLED": True} for name, each in providers.items()}


def form_destinations() -> list[str]:
    """Where a provider's button may lead. Browsers hold each redirect after a form to this list,
    and a provider may pass people on to any other site."""
    if not configured_providers():
        return []
    issuer = web_address("LADDER_OIDC_ISSUER")
    return ["https:", *([f"http://{issuer.netloc}"] if issuer and issuer.scheme == "http" else [])]


def _app(prefix: str, *more: str) -> dict[str, Any]:
    names = [f"{prefix}_{ending}" for ending in ("CLIENT_ID", "CLIENT_SECRET", *more)]
    given = [name for name in names if setting(name)]
    if not given:
        return {}
    if missing := [name for name in names if name not in given]:
        raise ImproperlyConfigured(f"{given[0]} is set, so {' and '.join(missing)} must be too.")
    return {"client_id": setting(names[0]), "secret": setting(names[1])}


def _issuer() -> str:
    address = web_address("LADDER_OIDC_ISSUER")
    # TLS is all that shows the provider's answers to be its own.
    if not address or (address.scheme == "http" and host_of(address) not in LOOPBACK):
        raise ImproperlyConfigured("LADDER_OIDC_ISSUER must start with https://.")
    return address.geturl().removesuffix("/.well-known/openid-configuration").rstrip("/")
