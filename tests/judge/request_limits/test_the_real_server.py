"""Raw requests to `ladder up`, each of a bounded size."""

import socket
from contextlib import suppress
from http.client import HTTPResponse

import httpx
import pytest

from sandbox.isolation.limits import MEBIBYTE

pytestmark = pytest.mark.slow

POST = b"POST /lab/ HTTP/1.1\r\nHost: localhost\r\n"


def answer_to(site, request):
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as connection:
        with suppress(ConnectionError):
            connection.sendall(request)
        with HTTPResponse(connection) as reply:
            reply.begin()
            return reply.status, reply.read().decode()


@pytest.mark.parametrize(
    "rest",
    [
        b"Content-Length: 10000000000\r\n\r\n",
        b"Content-Length: 10000000000\r\nExpect: 100-continue\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\nffffff\r\n" + bytes(MEBIBYTE + 1),
    ],
    ids=["announced", "expecting", "chunked"],
)
def test_the_refusal_comes_while_the_body_is_unfinished(site, rest):
    status, page = answer_to(site, POST + rest)
    assert status == 413
    assert "larger than 1 MiB" in page


def test_a_client_that_sends_it_all_first_gets_the_refusal_and_goes_on(site):
    with httpx.Client(base_url=site.url, trust_env=False, timeout=30) as client:
        assert client.post("/api/v1/runs", content=bytes(20 * MEBIBYTE)).status_code == 413
        assert client.get("/healthz", headers={"X-Long": "x" * 30_000}).is_success


def test_headers_without_end_are_refused(site):
    status, text = answer_to(site, POST + b"X-Long: " + b"x" * 70_000)
    assert (status, text) == (400, "The address and headers are larger than 64 KiB.")
