"""`ladder web`: the pages and the API."""

import gc
import resource
import socket
from argparse import SUPPRESS
from importlib import import_module
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management.base import CommandParser
from django.db import connection

from judge.management.base import LadderCommand
from judge.management.listening import add_address_options, listen, site_url, url_host
from judge.management.services import stop_if_redis_refuses
from judge.request_limits.protocol import BoundedProtocol
from submissions.intake.rate_limit import parse_rates


class Command(LadderCommand):
    help = "Run the web server alone."

    def add_arguments(self, parser: CommandParser) -> None:
        add_address_options(parser)
        parser.add_argument("--prepared", action="store_true", help=SUPPRESS)

    def handle(self, *, host: str, port: int, prepared: bool, **_: Any) -> None:
        parse_rates(settings.SUBMIT_RATE)
        if not prepared:
            listen(host, port).close()
            stop_if_redis_refuses()
            self._prepare(settings.SITE_URL or site_url(host, port))
        settings.ALLOWED_HOSTS += [url_host(host), socket.gethostname()]
        # Each live page holds up to three files open, and the usual soft limit is 1,024.
        most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
        # Now, rather than in the first request.
        import_module(settings.ROOT_URLCONF)
        configuration = uvicorn.Config(
            "judge.asgi:application",
            http=BoundedProtocol,
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            # judge.config.proxies reads them. uvicorn would believe a forged address.
            proxy_headers=False,
            timeout_keep_alive=75,
            # Event streams would hold a shutdown up for ever.
            timeout_graceful_shutdown=2,
        )
        configuration.load()
        gc.freeze()
        uvicorn.Server(configuration).run(sockets=[listen(host, port)])

    def _prepare(self, url: str) -> None:
        from judge.accounts.passwords import first_admin_advice
        from judge.hosting.preparing import load_bundled, migrate
        from sandbox.execution.health import check_sandbox
        from sandbox.isolation import pool

        migrate()
        # Reading a package takes a sandbox. Where there is none, the first worker loads them.
        if check_sandbox().ok:
            load_bundled()
        pool.shut_down()
        self.stdout.write(f"Serving {url}/\n{first_admin_advice(url)}".strip())
        self.stdout.flush()
        connection.close()
