"""Whose word is taken for a visitor's address."""

from ipaddress import ip_network

import pytest

PROXY, CLIENT, FORGED = "10.0.0.1", "192.0.2.1", "203.0.113.9"


@pytest.mark.parametrize(
    ("count", "peer", "forwarded", "seen"),
    [
        (0, PROXY, FORGED, PROXY),
        (1, CLIENT, FORGED, CLIENT),
        (1, PROXY, CLIENT, CLIENT),
        (1, PROXY, f"{FORGED}, {CLIENT}", CLIENT),
        (1, PROXY, f"{FORGED}, 10.0.0.7", "10.0.0.7"),
        (1, f"::ffff:{PROXY}", f"{CLIENT}:5000", CLIENT),
        (1, PROXY, "[2001:db8::1]:5000", "2001:db8::1"),
        (1, PROXY, f'"{FORGED}, {CLIENT}', CLIENT),
        (1, PROXY, f"{FORGED}, unknown", PROXY),
        (1, PROXY, "unknown", PROXY),
        (2, PROXY, f"{FORGED},{CLIENT},10.0.0.2", CLIENT),
        (2, PROXY, FORGED, PROXY),
    ],
)
def test_only_what_the_sites_own_proxies_added_counts(
    client, db, settings, count, peer, forwarded, seen
):
    settings.PROXY_COUNT, settings.PROXY_NETWORKS = count, [ip_network("10.0.0.0/8")]
    reply = client.get("/healthz", headers={"x-forwarded-for": forwarded}, REMOTE_ADDR=peer)
    assert reply.wsgi_request.META["REMOTE_ADDR"] == seen
