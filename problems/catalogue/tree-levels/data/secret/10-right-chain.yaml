description: Every node is a right child.
hint: Do you go on below a node that has no left child?
