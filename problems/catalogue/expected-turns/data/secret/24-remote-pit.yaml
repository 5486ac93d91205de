description: Fifteen sixes in a row lead into a pit, and any other roll wins.
hint: Is a tiny chance of never finishing the same as none?
