"""Just enough of an SMTP server, on loopback, for the length of a `with` block."""

import email.policy
import re
import socketserver
import threading


class _Conversation(socketserver.StreamRequestHandler):
    def handle(self):
        if self.server.is_silent:
            self.rfile.read()
            return
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            verb = line[:4].upper()
            if verb == b"DATA":
                self.wfile.write(b"354 go on\r\n")
                text = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.mails.append(email.message_from_bytes(text, policy=email.policy.SMTP))
            self.wfile.write(b"221 bye\r\n" if verb == b"QUIT" else b"250 ok\r\n")


class MailServer(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Conversation)
        self.port = self.server_address[1]
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.mails = []
        self.is_silent = False

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def links_to(self, address):
        bodies = [mail.get_content() for mail in self.mails if mail["To"] == address]
        return [re.search(r"https?://\S+", body)[0] for body in bodies]
