description: Stepping on key a twice must not open door B.
hint: What does adding a bit do, if it is set already?
