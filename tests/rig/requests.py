"""The log of REST requests."""

from collections import Counter, deque
from dataclasses import dataclass
from typing import Any

INVALID_STATUSES = (401, 403, 429)
INTERACTION_KINDS = ("callback", "followup", "reply_edit", "reply_other")

_KINDS = {
    "POST /interactions/{interaction_id}/{token}/callback": "callback",
    "POST /webhooks/{webhook_id}/{token}": "followup",
    "POST /channels/{channel_id}/messages": "message",
    "PATCH /channels/{channel_id}/messages/{message_id}": "edit",
    "DELETE /channels/{channel_id}/messages/{message_id}": "delete",
    "GET /channels/{channel_id}/messages": "history",
    "PUT /channels/{channel_id}/messages/pins/{message_id}": "pin",
    "DELETE /channels/{channel_id}/messages/pins/{message_id}": "pin",
    "PATCH /guilds/{guild_id}/members/{user_id}": "member",
    "POST /users/@me/channels": "open_dm",
    "PUT /channels/{channel_id}/voice-status": "status",
    "POST /guilds/{guild_id}/roles": "role",
    "PUT /applications/{application_id}/commands": "commands",
}


def kind_of(route_name, body, in_dm):
    kind = _KINDS.get(route_name)
    if kind == "member" and "mute" in body:
        return "mute" if body["mute"] else "unmute"
    if kind == "member" and "nick" in body:
        return "nick"
    if in_dm and kind in ("message", "edit"):
        return "dm" if kind == "message" else "dm_edit"
    if kind:
        return kind
    if "/webhooks/{webhook_id}/{token}/" in route_name:
        return "reply_edit" if route_name.startswith("PATCH") else "reply_other"
    return "overwrite" if "/permissions/" in route_name else "other"


@dataclass(slots=True)
class Request:
    at: float  # time.monotonic() on arrival.
    client: str
    method: str
    path: str
    kind: str
    body: Any
    guild_id: int | None = None
    channel_id: int | None = None
    user_id: int | None = None
    status: int = 0  # 0 when the connection was dropped before the request took effect.
    error: dict | None = None
    fault: str | None = None


class RequestLog:
    """Counts cover the whole run; the lists keep the latest entries."""

    def __init__(self, keep):
        self.recent = deque(maxlen=keep)
        self.refused = deque(maxlen=keep)  # Every 4xx that no fault injected.
        self.violations = deque(maxlen=keep)  # Of Discord's schema: (request, explanation).
        self.crashes = deque(maxlen=keep)  # Requests that the rig itself could not serve.
        self.kinds = Counter()
        self.statuses = Counter()
        self.watchers = []

    def add(self, request):
        self.recent.append(request)
        self.kinds[request.kind] += 1
        self.statuses[request.status] += 1
        if 400 <= request.status < 500 and not request.fault:
            self.refused.append(request)
        for watcher in self.watchers:
            watcher(request)

    def of(self, *kinds):
        return [request for request in self.recent if request.kind in kinds]

    @property
    def invalid(self):
        """What Discord counts towards banning an address."""
        return sum(self.statuses[status] for status in INVALID_STATUSES)

    @property
    def rate_limited(self):
        """Counts, by kind, of the requests that the global limit applies to."""
        return Counter({kind: n for kind, n in self.kinds.items() if kind not in INTERACTION_KINDS})

    def clear(self):
        for record in (self.recent, self.refused, self.violations, self.kinds, self.statuses):
            record.clear()
