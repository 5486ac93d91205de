description: Every jump ends where it starts, so the board plays as an empty one.
hint: Do you assume anything about where a jump can end that the constraints do not promise?
