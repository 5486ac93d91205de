"""Tags for the forms and pages of the admin."""
