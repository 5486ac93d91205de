"""Each form of REDIS_URL works in every client, or is refused before anything starts."""

import subprocess
from contextlib import suppress

import pytest
import redis
from django.core.exceptions import ImproperlyConfigured

from judge.config.redis_url import check_redis_url
from tests.support import addition
from tests.support.commands import assert_refused
from tests.support.real_site import PYTHON_ONLY, Site, free_port, wait_until

PASSWORD, ENCODED = "a;b/c%20#", "a%3Bb%2Fc%2520%23"


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("redis://host/0?colour=red", "has the option 'colour'"),
        ("redis://host/0?ssl_cert_reqs=none", "has the option 'ssl_cert_reqs'"),
        ("redis://host?db=two", "a whole number for db"),
        ("redis://host?protocol=4", "2 or 3 for protocol"),
        ("redis://host?socket_timeout=0", "a number of seconds"),
        ("redis://host/1?db=2", "two values for db"),
        ("redis://host/ladder", "a database's number"),
        ("redis://:se/cret@host/0", "percent-encode"),
        ("unix://run/redis.sock", "whole path"),
    ],
)
def test_a_mistake_is_named(url, words):
    with pytest.raises(ImproperlyConfigured, match=f"REDIS_URL.*{words}") as refusal:
        check_redis_url(url)
    assert "cret" not in str(refusal.value)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder, port, tls_port = tmp_path_factory.mktemp("redis"), free_port(), free_port()
    socket, key, certificate = folder / "s", folder / "key", folder / "certificate"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=redis"
    request += " -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True)
    options = [
        *("--port", port, "--bind", "127.0.0.1", "--unixsocket", socket, "--dir", folder),
        *("--tls-port", tls_port, "--tls-key-file", key, "--tls-cert-file", certificate),
        *("--tls-auth-clients", "no", "--save", "", "--requirepass", PASSWORD),
    ]
    client = redis.Redis(unix_socket_path=str(socket), password=PASSWORD, client_name="test")

    def answers():
        with suppress(redis.ConnectionError):
            return client.ping()

    with Site(folder) as holder, client:
        holder.spawn(*options, program=["redis-server"])
        wait_until(answers)
        client.places = {
            "tcp": f"127.0.0.1:{port}",
            "tls": f"127.0.0.1:{tls_port}",
            "socket": socket,
            "certificate": certificate,
            "password": ENCODED,
        }
        yield client


@pytest.mark.slow
@pytest.mark.parametrize(
    "url",
    [
        "redis://:{password}@{tcp}?db=2&protocol=2&socket_keepalive=true&socket_timeout=2.5",
        "unix://{socket}?password={password}&db=2&protocol=2&client_name=ladder",
        "rediss://default:{password}@{tls}/2?protocol=2&ssl_ca_certs={certificate}",
    ],
    ids=["tcp", "socket", "tls"],
)
def test_every_client_follows_the_options(server, tmp_path, url):
    (temporary := tmp_path / "temporary").mkdir()
    settings = {"REDIS_URL": url.format(**server.places), "TMPDIR": str(temporary)}
    with Site(tmp_path, LADDER_CATALOGUE="none", **settings, **PYTHON_ONLY) as site:
        site.serve("up", "--workers", 1)
        site.import_addition()
        assert site.api("ada").judge(addition.RIGHT)["verdict"] == "accepted"
        wait_until(lambda: {"brpop", "subscribe"} <= {each["cmd"] for each in server.client_list()})
        clients = [each for each in server.client_list() if each["name"] != "test"]
        # One that is still connecting has not chosen its database yet.
        settled = [each for each in clients if each["cmd"] in ("brpop", "subscribe", "lpush")]
        assert {(each["db"], each["resp"]) for each in settled} == {("2", "2")}
    assert "Redis" not in site.log()
    assert list(temporary.iterdir()) == []


@pytest.mark.slow
def test_a_server_that_refuses_stops_the_start_and_fails_the_doctor(server, tmp_path):
    site, place = Site(tmp_path, **PYTHON_ONLY), server.places["tcp"]
    for command in (["up", "--port", site.port], ["web", "--port", site.port], ["sweeper"]):
        done = site.command(*command, REDIS_URL=f"redis://:wrong@{place}")
        assert_refused(done, 2, "REDIS_URL refuses")
    done = site.command("worker", REDIS_URL=f"redis://:{ENCODED}@{place}?db=99")
    assert_refused(done, 2, "out of range")
    server.execute_command("ACL SETUSER mute on >word ~* resetchannels +@all")
    assert "FAILED  redis" in site.command("doctor", REDIS_URL=f"redis://mute:word@{place}").stdout
