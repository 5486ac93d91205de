"""What each learner has solved and attempted."""
