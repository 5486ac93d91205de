description: >-
  A ladder ends on another, whose end is the only way past a snake. Standing there does not climb
  it.
hint: Can a roll move no squares at all?
