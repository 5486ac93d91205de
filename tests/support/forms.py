"""Filling in a real site's forms without a browser."""

import secrets

import httpx


def post_form(url, fields, *, headers=(), source="127.0.0.1"):
    """As a new visitor at the loopback address `source`. No redirect is followed."""
    token = secrets.token_hex(16)
    own = {"Cookie": f"csrftoken={token}", "X-CSRFToken": token}
    transport = httpx.HTTPTransport(local_address=source, verify=False)
    with httpx.Client(transport=transport, trust_env=False, timeout=90) as client:
        return client.post(url, data=fields, headers=own | dict(headers))
