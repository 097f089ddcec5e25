"""Opens a connection to a server, checks who answers, and names the cause when that fails."""

import asyncio
import hashlib
import logging
import socket
import ssl
from contextlib import closing, suppress
from http import HTTPStatus

from websockets import ConnectionClosed, InvalidHandshake, InvalidStatus
from websockets.asyncio.client import ClientConnection, connect

from ..engine.shapes import member
from .address import is_loopback, loopback_only
from .protocol import MOST_BYTES_DOWN, PATIENCE, Reason, Refused, decode, encode, one_of
from .server_address import ServerAddress

_NEXT_ADDRESS_AFTER = 0.25
"""Seconds until a name's next address is tried beside the last, as in RFC 8305."""
_NO_BACKEND = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)

# The library logs a traceback for every lost connection.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())
_LOG.propagate = False


class _NoRedirects(connect):
    """Goes only where the player said."""

    def process_redirect(self, exc: Exception) -> Exception:
        return exc


async def dial(server: ServerAddress, join_code: str = "") -> tuple[ClientConnection, ServerAddress]:
    """
    The connection, and the address with the fingerprint that a `join_code` has proved. Raises `Refused`.
    Nothing of the player's has been sent yet.
    """
    if not is_loopback(server.host) and (loopback_only() or not server.secure):
        raise Refused(Reason.UNREACHABLE)
    try:
        connection = await _open(server, by_fingerprint=bool(server.fingerprint or join_code))
    except (OSError, EOFError, InvalidHandshake) as error:
        reason = _reason(error)
        if join_code and reason is Reason.NOBODY_BEHIND:
            reason = await _who_hung_up(server)
        raise Refused(reason) from None
    try:
        return connection, await _identify(connection, server, join_code)
    except BaseException:
        connection.transport.abort()
        raise


async def _open(server: ServerAddress, by_fingerprint: bool) -> ClientConnection:
    return await _NoRedirects(
        server.url,
        ssl=_tls(by_fingerprint) if server.secure else None,
        happy_eyeballs_delay=_NEXT_ADDRESS_AFTER,
        proxy=None,
        open_timeout=PATIENCE,
        ping_interval=PATIENCE,
        ping_timeout=PATIENCE,
        close_timeout=1,
        max_size=MOST_BYTES_DOWN,
        compression=None,
        user_agent_header=None,
        logger=_LOG,
    )


def _tls(by_fingerprint: bool) -> ssl.SSLContext:
    if not by_fingerprint:
        import truststore

        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE  # `_identify` checks it.
    return context


async def _identify(connection: ClientConnection, server: ServerAddress, join_code: str) -> ServerAddress:
    if not server.secure:
        if not (connection.remote_address and is_loopback(connection.remote_address[0])):
            raise Refused(Reason.NOT_ENCRYPTED)
        return server
    if not (server.fingerprint or join_code):
        return server
    if not (tls := connection.transport.get_extra_info("ssl_object")):
        raise Refused(Reason.LOST)
    seen = hashlib.sha256(tls.getpeercert(binary_form=True)).hexdigest()
    if not server.fingerprint:
        await _pair(connection, join_code, seen)
    elif seen != server.fingerprint:
        raise Refused(Reason.OTHER_CERTIFICATE)
    return server._replace(fingerprint=seen)


async def _pair(connection: ClientConnection, code: str, fingerprint: str) -> None:
    from .pairing import Pairing

    pairing = Pairing(code, fingerprint, as_host=False)
    try:
        with suppress(ConnectionClosed):  # A refusal may be waiting.
            await connection.send(encode("pair", share=pairing.share))
        answer = decode(await asyncio.wait_for(connection.recv(), PATIENCE))
        if answer["type"] == "refused":
            raise Refused(one_of(Reason, answer.get("reason")))
        # Before the check, so that the host too can say that a code was wrong.
        await connection.send(encode("confirm", proof=pairing.finish(member(answer, "share", str))))
    except TimeoutError:
        raise Refused(Reason.SILENT) from None
    except ConnectionClosed:
        raise Refused(Reason.LOST) from None
    pairing.check(member(answer, "proof", str))


def _reason(error: BaseException) -> Reason:
    match error:
        case socket.gaierror():
            return Reason.UNKNOWN_NAME
        case TimeoutError():
            return Reason.SILENT
        case ssl.SSLCertVerificationError():
            return Reason.UNTRUSTED
        case (
            ssl.SSLEOFError()
            | EOFError()
            | ConnectionResetError()
            | ConnectionAbortedError()
            | BrokenPipeError()
        ):
            return Reason.NOBODY_BEHIND
        case ssl.SSLError():
            plain = error.reason in ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE")
            return Reason.NOT_ENCRYPTED if plain else Reason.NOT_KOIKOI
        case OSError():
            return Reason.UNREACHABLE
        case InvalidStatus() if error.response.status_code in _NO_BACKEND:
            return Reason.NOBODY_BEHIND
    # The library wraps the end of a stream that brought no HTTP.
    return _reason(error.__cause__) if error.__cause__ else Reason.NOT_KOIKOI


async def _who_hung_up(server: ServerAddress) -> Reason:
    """An empty tunnel hangs up on TLS, and so does a game from before encryption, which speaks HTTP."""
    with suppress(OSError):
        async with asyncio.timeout(2):
            reader, writer = await asyncio.open_connection(
                server.host, server.port, happy_eyeballs_delay=_NEXT_ADDRESS_AFTER
            )
            with closing(writer):
                writer.write(b"GET /health HTTP/1.1\r\nHost: koikoi\r\n\r\n")
                if answer := await reader.read(12):
                    return Reason.OLDER if answer == b"HTTP/1.1 426" else Reason.NOT_KOIKOI
    return Reason.NOBODY_BEHIND
