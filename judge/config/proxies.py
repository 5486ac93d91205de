"""Puts back what a proxy hides of a request: who sent it, and to which host."""

import logging
from collections.abc import Awaitable, Callable
from ipaddress import IPv4Address, IPv6Address, ip_address

from cachetools import TTLCache, cached
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port
from django.utils.decorators import async_only_middleware

from judge.config.environment import LOOPBACK

logger = logging.getLogger(__name__)

_Next = Callable[[HttpRequest], Awaitable[HttpResponseBase]]


@async_only_middleware
def see_past_proxies(get_response: _Next) -> _Next:
    async def middleware(request: HttpRequest) -> HttpResponseBase:
        meta = request.META
        if settings.PROXY_COUNT and (forwarded := meta.get("HTTP_X_FORWARDED_FOR")):
            meta["REMOTE_ADDR"] = _client(meta.get("REMOTE_ADDR", ""), forwarded)
        if request.path in settings.INSIDE_PATHS:
            meta["HTTP_HOST"] = "localhost"
        elif settings.SITE_HOST and _means_the_site(request):
            meta["HTTP_HOST"] = settings.SITE_HOST
        return await get_response(request)

    return middleware


def parse_address(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the port."""
    text = text.strip()
    if text.startswith("[") or text.count(":") == 1:
        text = split_domain_port(text)[0].strip("[]")
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _client(peer: str, forwarded: str) -> str:
    address = parse_address(peer)
    if not (address and any(address in network for network in settings.PROXY_NETWORKS)):
        _warn_of_unknown_proxy(peer)
        return peer
    # Each proxy adds its own caller at the end. All before that is the client's to make up.
    entries = forwarded.split(",")
    if len(entries) < settings.PROXY_COUNT:
        return peer
    return str(parse_address(entries[-settings.PROXY_COUNT]) or peer)


@cached(TTLCache(1, ttl=3600), key=lambda _: None)
def _warn_of_unknown_proxy(peer: str) -> None:
    logger.warning(
        "X-Forwarded-For from %s is ignored. If that is your proxy, add it to "
        "FORWARDED_ALLOW_IPS: until then all its visitors share one address's rate limits.",
        peer,
    )


def _means_the_site(request: HttpRequest) -> bool:
    """A proxy may drop the port, or send the address at which it reaches this server."""
    name = split_domain_port(request.META.get("HTTP_HOST", ""))[0]
    return request.is_secure() and name in (*LOOPBACK, split_domain_port(settings.SITE_HOST)[0])
