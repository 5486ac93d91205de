"""The OpenID Connect provider. It is loaded only where one is configured."""

import hashlib
from typing import Any

from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider


class Provider(OpenIDConnectProvider):  # type: ignore[misc]
    def extract_uid(self, data: dict[str, Any]) -> str:
        """A subject is unique only at its issuer, and a site may change to another issuer."""
        identity = f"{self.app.settings['server_url']} {super().extract_uid(data)}"
        return hashlib.sha256(identity.encode()).hexdigest()
