"""Reads and writes problem packages and case uploads as plain dataclasses, with no database."""
