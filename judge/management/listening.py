"""The address that the site is served on, for `up` and `web`."""

import errno
import socket
from argparse import ArgumentParser

from judge.management.base import UsageError, add_count

_EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def add_address_options(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="where to listen (default: 127.0.0.1)")
    add_count(parser, "--port", 8000, 65535, "the port")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UsageError(
                f"Port {port} is already in use on {host}. Choose another with --port."
            ) from error
        raise UsageError(f"Cannot listen on {host}, port {port}: {error.strerror}") from error
    # Connections inherit it. Without it a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_host(host: str) -> str:
    """The name by which this machine reaches a server that listens on `host`."""
    host = _EVERY_INTERFACE.get(host, host)
    return f"[{host}]" if ":" in host else host


def site_url(host: str, port: int) -> str:
    return f"http://{url_host(host)}:{port}"
