"""What the API's routes share. Each feature has its own routes, which judge.urls gathers."""
