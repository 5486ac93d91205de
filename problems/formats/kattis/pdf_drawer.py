"""Runs in the sandbox: draws the first page of the PDF on stdin as a PNG, in the file named."""

import struct
import sys
import zlib
from pathlib import Path

import pypdfium2

_LONGER_SIDE = 1400
_EIGHT_BIT_RGB = (8, 2, 0, 0, 0)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def main() -> None:
    page = pypdfium2.PdfDocument(sys.stdin.buffer.read())[0]
    bitmap = page.render(scale=_LONGER_SIDE / max(page.get_size()), rev_byteorder=True)
    pixels, width = bytes(bitmap.buffer), bitmap.width * bitmap.n_channels
    rows = (pixels[start : start + width] for start in range(0, len(pixels), bitmap.stride))
    chunks = (
        _chunk(b"IHDR", struct.pack(">II5B", bitmap.width, bitmap.height, *_EIGHT_BIT_RGB)),
        _chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows))),
        _chunk(b"IEND", b""),
    )
    Path(sys.argv[1]).write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunks))


if __name__ == "__main__":
    main()
