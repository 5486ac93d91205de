"""Finds and shrinks inputs on which a solution fails, for any function-style problem."""
