"""Problems in the database: drafts, publishing, listing, and loading the bundled ones."""
