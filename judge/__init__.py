"""The site: settings, pages, API and commands."""
