"""Problems and cases as files, read and written. No Django."""
