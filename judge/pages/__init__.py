"""The pages that learners see. Views are thin: they call the same services as the API."""
