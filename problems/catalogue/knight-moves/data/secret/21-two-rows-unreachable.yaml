description: The zig-zag reaches the target's column, but in the wrong row.
hint: On a narrow board most squares cannot be reached.
