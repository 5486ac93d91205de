description: Two useless keys are nearer than the two that are needed.
hint: Two routes that hold equally many keys can hold different ones.
