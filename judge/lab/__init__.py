"""The Markov lab's page."""
