description: The outer squares of this board form one ring of jumps.
hint: Do you keep the knight on the board at every move?
