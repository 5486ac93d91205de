"""Reads problem packages into plain dataclasses, with no database."""
