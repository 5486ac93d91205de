"""What is asked: problems, their packages, and how an answer is graded."""
