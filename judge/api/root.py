"""Version 1 of the API, assembled."""

from ninja import NinjaAPI

from judge.api import drafts, problems, progress, study, submissions
from judge.api.authentication import SIGNED_IN
from judge.api.errors import add_error_handlers
from judge.api.parsing import CountingParser

# Ninja's page of docs would load its scripts from a third party.
api = NinjaAPI(
    title="Ladder",
    version="1",
    urls_namespace="api",
    auth=SIGNED_IN,
    docs_url=None,
    parser=CountingParser(),
)
api.add_router("", drafts.router)
api.add_router("", problems.router)
api.add_router("", progress.router)
api.add_router("", study.router)
api.add_router("", submissions.router)
add_error_handlers(api)
