"""Loaded by Python at the start of every bot process on the rig: it can reach only this machine."""

import ipaddress
import sys

_ADDRESS_EVENTS = frozenset({"socket.connect", "socket.sendto", "socket.sendmsg"})
_WATCHED = _ADDRESS_EVENTS | {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}


def _is_loopback(host):
    host = host.decode() if isinstance(host, bytes) else host
    try:
        return host in (None, "localhost") or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _guard(event, args):
    if event not in _WATCHED:
        return
    if event in _ADDRESS_EVENTS:
        if not isinstance(args[1], tuple):  # A Unix socket, or one that is already connected.
            return
        args = args[1]
    if not _is_loopback(args[0]):
        raise PermissionError(f"A bot on the rig may reach only loopback, not {args[0]!r}")


sys.addaudithook(_guard)
