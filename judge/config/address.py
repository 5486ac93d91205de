"""Where the site is reached, and the proxy that gives it HTTPS. docs/security.md explains them."""

from ipaddress import IPv4Network, IPv6Network, ip_network

from django.core.exceptions import ImproperlyConfigured

from judge.config.environment import (
    LOOPBACK,
    host_of,
    setting,
    web_address,
    whole_number,
    words,
)


def _proxy_networks() -> list[IPv4Network | IPv6Network]:
    named = words("FORWARDED_ALLOW_IPS", "127.0.0.1 ::1")
    everyone = ["0.0.0.0/0", "::/0"]
    try:
        return [ip_network(each, strict=False) for each in (everyone if "*" in named else named)]
    except ValueError as error:
        raise ImproperlyConfigured(f"FORWARDED_ALLOW_IPS cannot be read: {error}.") from None


ALLOWED_HOSTS = [*LOOPBACK, *words("LADDER_ALLOWED_HOSTS")]
# The host has the port, unless that is the usual one. Both are empty without LADDER_URL.
SITE_HOST = SITE_URL = ""
if _address := web_address("LADDER_URL"):
    if _address.path.strip("/"):
        raise ImproperlyConfigured("LADDER_URL may have no path: Ladder needs a host to itself.")
    _has_usual_port = _address.port in (None, {"http": 80, "https": 443}[_address.scheme])
    SITE_HOST = host_of(_address) + ("" if _has_usual_port else f":{_address.port}")
    SITE_URL = f"{_address.scheme}://{SITE_HOST}"
    ALLOWED_HOSTS.append(host_of(_address))
_is_https = SITE_URL.startswith("https:")

# What watches the site from inside knows it by some other name, and speaks plain HTTP.
INSIDE_PATHS = ["/healthz", "/metrics"]

PROXY_NETWORKS = _proxy_networks()
PROXY_COUNT = whole_number(
    "LADDER_PROXY_COUNT", int(_is_https or bool(setting("FORWARDED_ALLOW_IPS"))), least=0
)
# Believed of anyone: who forges it only has their own request taken for a secure one.
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _is_https
SECURE_SSL_HOST = SITE_HOST or None
SECURE_REDIRECT_EXEMPT = [f"^{path[1:]}$" for path in INSIDE_PATHS]
# Less than the year that browsers' preload lists ask for, so nobody can enter the site in them
# until its owner raises this.
_hsts_seconds = whole_number("LADDER_HSTS_SECONDS", 180 * 24 * 3600, least=0)
SECURE_HSTS_SECONDS = _hsts_seconds if _is_https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _is_https
