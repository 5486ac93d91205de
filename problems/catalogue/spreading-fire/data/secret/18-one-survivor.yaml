description: A ring burns, around one tree in a clearing.
hint: When the fire has stopped, check whether any tree is left.
