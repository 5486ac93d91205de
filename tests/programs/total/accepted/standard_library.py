import array, dataclasses, datetime, decimal, enum, hashlib, json, statistics, threading, unittest


@dataclasses.dataclass
class Box:
    value: "int"


class Solution:
    def total(self, numbers):
        box = Box(0)
        thread = threading.Thread(target=lambda: setattr(box, "value", sum(numbers)))
        thread.start()
        thread.join()
        assert hashlib.sha256(b"").hexdigest().startswith("e3b0")
        return int(decimal.Decimal(box.value))
