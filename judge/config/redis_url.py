"""Checking REDIS_URL. The client passes over some mistakes, and fails on others only when used."""

import re
from urllib.parse import parse_qsl, urlsplit

from django.core.exceptions import ImproperlyConfigured

# What a value must match, and that in words.
_TEXT = (".+", "some text")
_NUMBER = ("[0-9]{1,9}", "a whole number")
_SECONDS = (r"(?=.*[1-9])[0-9]{1,6}(\.[0-9]+)?", "a number of seconds")
_FLAG = ("(?i:true|false|yes|no|1|0)", "true or false")

_COMMON = {
    "db": _NUMBER,
    "username": _TEXT,
    "password": _TEXT,
    "protocol": ("[23]", "2 or 3"),
    "client_name": ("[!-~]+", "one word"),
    "health_check_interval": _NUMBER,
    "socket_timeout": _SECONDS,
    "socket_connect_timeout": _SECONDS,
}
_TCP = _COMMON | {"socket_keepalive": _FLAG}
_TLS = _TCP | {
    "ssl_cert_reqs": ("required|optional|none", "required, optional or none"),
    "ssl_check_hostname": _FLAG,
    **{f"ssl_{name}": _TEXT for name in ("ca_certs", "ca_path", "certfile", "keyfile", "ciphers")},
}
_OPTIONS = {"unix": _COMMON, "redis": _TCP, "rediss": _TLS}


def check_redis_url(text: str) -> None:
    """No message repeats a value, as it may be a part of the password."""
    if not text.startswith(("redis://", "rediss://", "unix://")):
        raise _wrong("must start with redis://, rediss:// or unix://")
    try:
        url = urlsplit(text)
        is_readable = url.port != 0 and not url.fragment
    except ValueError:
        is_readable = False
    if not is_readable:
        raise _wrong("cannot be read. Check its port, and percent-encode its password")
    if url.scheme == "unix" and (url.hostname or not url.path):
        raise _wrong("needs the whole path of its socket, as in unix:///run/redis.sock")
    if url.scheme != "unix" and not re.fullmatch("/?|/[0-9]{1,9}/?", url.path):
        raise _wrong("may have no path but a database's number, as in redis://host:6379/0")

    database = "" if url.scheme == "unix" else url.path.strip("/")
    given = {"db": database, "username": url.username, "password": url.password}
    allowed = _OPTIONS[url.scheme]
    for name, value in parse_qsl(url.query):
        if name not in allowed:
            raise _wrong(f"has the option {name!r}. {url.scheme}:// takes {', '.join(allowed)}")
        pattern, meaning = allowed[name]
        if not re.fullmatch(pattern, value):
            raise _wrong(f"must give {meaning} for {name}")
        if given.get(name) and given[name] != value:
            raise _wrong(f"gives two values for {name}")
        given[name] = value


def _wrong(complaint: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"REDIS_URL {complaint}.")
