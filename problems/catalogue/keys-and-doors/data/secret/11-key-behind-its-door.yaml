description: The key is locked behind its own door.
hint: You must hold the key before you step into the door.
