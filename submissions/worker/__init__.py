"""The processes that take jobs from the queue, and the list of the kinds of job."""
