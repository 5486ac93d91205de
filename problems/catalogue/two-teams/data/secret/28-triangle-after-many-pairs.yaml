description: Sixty separate pairs, and a triangle of the last three players.
hint: The groups do not affect each other, so never undo a choice made for an earlier one.
