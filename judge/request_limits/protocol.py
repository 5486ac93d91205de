"""uvicorn's HTTP parser, with a bound on headers. By itself it keeps them, however many come."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LARGEST_HEAD_BYTES = 64 * 1024


class BoundedProtocol(HttpToolsProtocol):
    # The bytes since the last that were body or ended a head. A chunked body may end in headers.
    _kept = 0

    def data_received(self, data: bytes) -> None:
        self._kept += len(data)
        super().data_received(data)
        if self._kept > LARGEST_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(
                f"The address and headers are larger than {LARGEST_HEAD_BYTES // 1024} KiB."
            )

    def on_headers_complete(self) -> None:
        self._kept = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._kept = 0
        super().on_body(body)
