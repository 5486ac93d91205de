description: >-
  A ladder ends on another, which is the only way past a wall. Standing there does not climb it.
hint: Can a roll move no squares at all?
