"""A proxy that gives a site on loopback HTTPS, as nginx or Caddy would."""

import ssl
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from http.client import HTTPConnection

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.servers.loopback import Handler, LoopbackServer

# Chromium takes every name below localhost for loopback.
HOST = "judge.localhost"


class TlsProxy(LoopbackServer):
    """It passes on no Host, as nginx does not unless it is told to."""

    def __init__(self, site):
        super().__init__(_Handler)
        self.site_port = site.port
        self.url = f"https://{HOST}:{self.server_port}"
        certificate = site.data_directory / "certificate.pem"
        certificate.write_bytes(_self_signed())
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate)
        self.socket = context.wrap_socket(self.socket, True, do_handshake_on_connect=False)


class _Handler(Handler):
    def handle(self):
        # A browser hangs up when it first sees the certificate, and when it leaves a page.
        with suppress(OSError):
            super().handle()

    def do_GET(self):  # noqa: N802
        chain = [*self.headers.get_all("X-Forwarded-For", ()), self.client_address[0]]
        for name in ("Host", "X-Forwarded-For", "X-Forwarded-Proto", "Connection"):
            del self.headers[name]
        added = {"X-Forwarded-For": ", ".join(chain), "X-Forwarded-Proto": "https"}
        with closing(HTTPConnection("127.0.0.1", self.server.site_port, timeout=90)) as site:
            site.request(self.command, self.path, self.body(), dict(self.headers) | added)
            reply = site.getresponse()
            self.send_response_only(reply.status)
            for name, value in reply.getheaders():
                if name.lower() != "transfer-encoding":
                    self.send_header(name, value)
            self.end_headers()
            while chunk := reply.read1():
                self.wfile.write(chunk)

    do_POST = do_PUT = do_GET  # noqa: N815


def _self_signed():
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string(f"CN={HOST}")
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1))
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return private + builder.sign(key, hashes.SHA256()).public_bytes(pem)
