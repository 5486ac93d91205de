description: All six keys are needed, in any order.
hint: The order in which you fetch the keys changes the number of steps.
