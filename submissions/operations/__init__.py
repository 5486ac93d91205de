"""Authoring and rejudging as jobs: each kind of Operation, done a slice at a time."""
