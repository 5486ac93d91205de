"""Why work is not accepted. Each text is fit to show to the learner."""


class RefusedError(Exception):
    pass


class UnknownProblemError(RefusedError):
    def __init__(self, slug: str) -> None:
        super().__init__(f"There is no problem {slug[:100]!r}.")


class TooLargeError(RefusedError):
    pass


class KeyReusedError(RefusedError):
    pass


class TooFrequentError(RefusedError):
    def __init__(self, message: str, retry_after_seconds: int) -> None:
        super().__init__(message)
        self.retry_after_seconds = retry_after_seconds
