"""An OpenID Connect provider that checks all that a real one would: secret, address and PKCE."""

import base64
import hashlib
import json
import secrets
import time
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.support.servers.loopback import Handler, LoopbackServer

CLIENT_ID, CLIENT_SECRET = "ladder", "a-secret-for-tests"
CONSENT_PAGE = """<!DOCTYPE html><title>Provider</title><link rel="icon" href="data:,">
<form method="post"><button name="allow" value="yes">Allow</button><button>Deny</button></form>"""


class OpenIdProvider(LoopbackServer):
    """`person` holds the claims of whoever logs in next. `token_faults` spoil the ID token."""

    def __init__(self):
        super().__init__(_Handler)
        # Another host than the site's, so that the browser treats it as another site.
        self.url = f"http://localhost:{self.server_port}"
        self.key = rsa.generate_private_key(65537, 2048)
        self.person, self.token_faults, self.is_down = {}, {}, False
        self.grants, self.people = {}, {}

    @property
    def settings(self):
        return {
            "LADDER_OIDC_ISSUER": self.url,
            "LADDER_OIDC_CLIENT_ID": CLIENT_ID,
            "LADDER_OIDC_CLIENT_SECRET": CLIENT_SECRET,
            "LADDER_OIDC_NAME": "Rung College",
            "no_proxy": "localhost",
        }


class _Handler(Handler):
    def do_GET(self):  # noqa: N802
        provider, path = self.server, urlsplit(self.path).path
        if provider.is_down:
            self.reply(503, {})
        elif path == "/.well-known/openid-configuration":
            names = ("authorization_endpoint", "token_endpoint", "userinfo_endpoint", "jwks_uri")
            addresses = {name: f"{provider.url}/{name}" for name in names}
            self.reply(200, {"issuer": provider.url, **addresses})
        elif path == "/jwks_uri":
            key = jwt.algorithms.RSAAlgorithm.to_jwk(provider.key.public_key(), as_dict=True)
            self.reply(200, {"keys": [key | {"kid": "only"}]})
        elif path == "/authorization_endpoint":
            self.reply(200, CONSENT_PAGE, {"Content-Type": "text/html"})
        else:
            person = provider.people.get(self.headers.get("Authorization"))
            self.reply(200 if person else 401, person)

    def do_POST(self):  # noqa: N802
        form, address = dict(parse_qsl(self.body().decode())), urlsplit(self.path)
        if address.path == "/authorization_endpoint":
            self.authorize(dict(parse_qsl(address.query)), "allow" in form)
        else:
            self.give_tokens(form)

    def authorize(self, asked, is_allowed):
        assert (asked["client_id"], asked["response_type"]) == (CLIENT_ID, "code")
        assert "openid" in asked["scope"].split()
        answer = {"error": "access_denied"}
        if is_allowed:
            answer = {"code": secrets.token_hex()}
            self.server.grants[answer["code"]] = (asked, self.server.person)
        query = urlencode(answer | {"state": asked["state"]})
        self.reply(302, {}, {"Location": f"{asked['redirect_uri']}?{query}"})

    def give_tokens(self, form):
        provider = self.server
        asked, person = provider.grants.pop(form["code"], ({}, None))
        digest = hashlib.sha256(form.get("code_verifier", "").encode()).digest()
        challenge = base64.urlsafe_b64encode(digest).decode().rstrip("=")
        given = (form["client_id"], form["client_secret"], form["redirect_uri"], challenge)
        wanted = (CLIENT_ID, CLIENT_SECRET, asked.get("redirect_uri"), asked.get("code_challenge"))
        if given != wanted:
            self.reply(400, {"error": "invalid_grant"})
            return
        claims = {"iss": provider.url, "aud": CLIENT_ID, "exp": int(time.time()) + 300, **person}
        id_token = jwt.encode(
            claims | provider.token_faults, provider.key, "RS256", {"kid": "only"}
        )
        token = secrets.token_hex()
        provider.people[f"Bearer {token}"] = person
        self.reply(200, {"access_token": token, "token_type": "Bearer", "id_token": id_token})

    def reply(self, status, content, headers=()):
        self.send_response(status)
        for name, value in ({"Content-Type": "application/json"} | dict(headers)).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((content if isinstance(content, str) else json.dumps(content)).encode())
