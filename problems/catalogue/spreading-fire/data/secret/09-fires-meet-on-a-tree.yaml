description: Two fires reach the middle tree in the same minute.
hint: All fires spread at once. Is a tree that two of them reach counted twice?
