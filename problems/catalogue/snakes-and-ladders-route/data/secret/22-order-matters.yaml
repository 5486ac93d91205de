description: The only shortest game rolls 2 and then 5. The other order misses both ladders.
hint: In which order do you find the rolls, and in which must you return them?
