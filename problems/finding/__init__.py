"""Finding problems by what a learner types: names, numbers, addresses, topics and companies."""
