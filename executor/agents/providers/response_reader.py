"""Takes the bytes of an HTTP response apart as they come, with llhttp."""

import httptools
import httpx

MAX_HEAD_BYTES = 100_000


class ResponseReader:
    """One response, as its bytes come. The parser calls the methods that begin with `on_`."""

    def __init__(self) -> None:
        self.status = 0  # until the head is whole
        self.headers: list[tuple[bytes, bytes]] = []
        self.pieces: list[bytes] = []  # of the body, not yet taken
        self.on_body = self.pieces.append
        self.is_whole = False
        self.keeps_alive = False
        self.error: httpx.TransportError | None = None
        self._head_bytes = 0
        self._parser: httptools.HttpResponseParser | None = httptools.HttpResponseParser(self)
        # What httpx's own transport puts up with, and small servers send.
        self._parser.set_dangerous_leniencies(
            lenient_headers=True,
            lenient_chunked_length=True,
            lenient_optional_cr_before_lf=True,
            lenient_spaces_after_chunk_size=True,
        )

    def feed(self, data: bytes) -> None:
        if self._parser is None:
            return
        try:
            self._parser.feed_data(data)
        except (httptools.HttpParserError, httptools.HttpParserUpgrade) as error:
            self.keeps_alive = False
            self._end(httpx.RemoteProtocolError(f"the response is not valid HTTP: {error}"))
        if not self.status:
            self._head_bytes += len(data)
            if self._head_bytes > MAX_HEAD_BYTES:
                self._end(httpx.RemoteProtocolError("the response's headers are too long"))

    def hung_up(self, error: Exception | None) -> None:
        names = {name.lower() for name, _ in self.headers}
        if error:
            broke = httpx.ReadError(str(error))
            broke.__cause__ = error
            self._end(broke)
        elif not self.status:
            self._end(httpx.RemoteProtocolError("the server closed it without a response"))
        elif names & {b"content-length", b"transfer-encoding"}:
            self._end(httpx.RemoteProtocolError("the server closed it in the middle of the response"))
        else:  # which is how such a body ends
            self._end(None)

    def _end(self, error: httpx.TransportError | None) -> None:
        """Only the first ending counts."""
        if self._parser:
            self._parser = None
            self.error = error
            self.is_whole = error is None

    def on_message_begin(self) -> None:
        if self._parser is None:
            raise ValueError("a second response")  # which stops the parser

    def on_header(self, name: bytes, value: bytes) -> None:
        if not self.status:  # or it is a trailer
            self.headers.append((name, value.strip()))

    def on_headers_complete(self) -> None:
        assert self._parser
        status = self._parser.get_status_code()
        if status >= httpx.codes.OK:
            self.status = status
        else:  # the real response is yet to come
            self.headers.clear()

    def on_message_complete(self) -> None:
        if self._parser and self.status:
            self.keeps_alive = self._parser.should_keep_alive()
            self._end(None)
