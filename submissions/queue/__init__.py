"""One leased job for all background work. The database is the truth; Redis only wakes."""
