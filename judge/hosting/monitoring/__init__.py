"""What an operator watches: logs, metrics and the state of the queue."""
