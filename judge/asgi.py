"""The web application, which `ladder web` serves. It trims two costs of Django's own.

Django starts a thread for each request, and so opens a database connection for each. It also
crosses to that thread and back twice for each middleware.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import django
from asgiref.sync import ThreadSensitiveContext
from django.conf import settings
from django.db import connections

from judge.request_limits.bodies import DeferringHandler

_MOST_IDLE_THREADS = 8


class Application:
    def __init__(self) -> None:
        self._idle_threads: list[ThreadPoolExecutor] = []
        self._for_browsers = DeferringHandler()
        whole, settings.MIDDLEWARE = settings.MIDDLEWARE, settings.TOKEN_MIDDLEWARE
        self._for_tokens = DeferringHandler()
        settings.MIDDLEWARE = whole

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        handler = self._for_tokens if _is_api_call_with_token(scope) else self._for_browsers
        thread = self._idle_threads.pop() if self._idle_threads else ThreadPoolExecutor(1)
        try:
            async with ThreadSensitiveContext(executor=thread):
                await handler(scope, receive, send)
        finally:
            if len(self._idle_threads) < _MOST_IDLE_THREADS:
                self._idle_threads.append(thread)
            else:
                thread.submit(connections.close_all)
                thread.shutdown(wait=False)


def _is_api_call_with_token(scope: dict[str, Any]) -> bool:
    authorization: bytes = dict(scope.get("headers", ())).get(b"authorization", b"")
    return authorization.startswith(b"Bearer ") and scope["path"].startswith("/api/")


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "judge.settings")
django.setup(set_prefix=False)
application = Application()
