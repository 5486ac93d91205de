description: The root has only a right child.
hint: A node may have a right child and no left one.
