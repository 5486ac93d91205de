"""Finding a problem and solving it: the list, the statement, the editor and its drafts."""
