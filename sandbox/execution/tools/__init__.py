"""Authors' command-line programs, such as validators: files and arguments in, a status out."""
