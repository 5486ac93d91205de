"""The bundled packages, as parameters of tests."""

import yaml

from problems.store.bundled import CATALOGUE, bundled_packages

EVERY_SLUG = list(bundled_packages())
_BFS_TRACK = yaml.safe_load((CATALOGUE / "lists/bfs-track.yaml").read_text())["text"].split()
# All but the problems of the BFS track, most of which are Ladder's own.
WITH_A_BRUTE_FORCE = [slug for slug in EVERY_SLUG if slug not in _BFS_TRACK]
