"""The home page: Today for a learner, and a welcome for a visitor."""
