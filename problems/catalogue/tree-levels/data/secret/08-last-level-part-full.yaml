description: The last level stops part of the way along.
hint: The last level counts even if it is not full.
