"""Why a submission failed: a small input that shows it, and the name of the mistake."""
