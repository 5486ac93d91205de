"""Running a site: the supervisor, the health check, backups and monitoring."""
