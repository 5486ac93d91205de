"""The bundled packages, as parameters of tests."""

import pytest

from problems.store.bundled import bundled_packages

FLAGSHIP = "snakes-and-ladders"
EVERY_SLUG = [
    pytest.param(slug, marks=() if slug == FLAGSHIP else pytest.mark.slow)
    for slug in bundled_packages()
]
