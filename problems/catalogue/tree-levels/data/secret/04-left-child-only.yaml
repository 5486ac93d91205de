description: The root has only a left child.
hint: A missing child leaves nothing in its level, not even a placeholder.
