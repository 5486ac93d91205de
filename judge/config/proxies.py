"""Puts back what a proxy hides of a request: who sent it, and to which host."""

import logging
from collections.abc import Awaitable, Callable
from ipaddress import IPv4Address, IPv6Address, IPv6Network

from cachetools import TTLCache, cached
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port
from django.utils.decorators import async_only_middleware
from python_ipware import ModernIpWare

from judge.config.environment import LOOPBACK

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], Awaitable[HttpResponseBase]]


@async_only_middleware
def see_past_proxies(get_response: Handler) -> Handler:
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


def _client(peer: str, forwarded: str) -> str:
    address = _read_address(peer)
    if not (address and any(address in network for network in settings.PROXY_NETWORKS)):
        _warn_of_unknown_proxy(peer)
        return peer
    return str(_read_address(forwarded, settings.PROXY_COUNT) or peer)


def _read_address(chain: str, from_end: int = 1) -> IPv4Address | IPv6Address | None:
    # Each proxy adds its own caller at the end. All before that is the client's to make up, and
    # one stray quote there would make ipware give up on the rest.
    believed = ",".join(chain.split(",")[-from_end:])
    reader = ModernIpWare(precedence=("chain",), proxy_count=from_end - 1)
    return reader.get_client_ip({"chain": believed})[0]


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


def client_address(request: HttpRequest) -> str:
    """By which rate limits count."""
    address = _read_address(request.META.get("REMOTE_ADDR", ""))
    if address and address.version == 6:
        # One subscriber has a whole /64 to choose from.
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)
