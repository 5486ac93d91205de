description: Doing one task makes all the others ready.
hint: One finished task can make several others ready.
