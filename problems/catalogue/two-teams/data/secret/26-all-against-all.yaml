description: Every two players are rivals.
hint: Two teams cannot keep three mutual rivals apart.
