"""Cases, a checker and the sandbox give a verdict. Plain dataclasses, no database."""
