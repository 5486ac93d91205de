description: The first fire has nothing to burn.
hint: A fire that cannot spread does not stop the others.
