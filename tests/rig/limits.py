"""Rate-limit buckets and their headers."""

import time

# Requests per seconds. Discord documents only the global one; the rest follow developers' reports.
DEFAULTS = {
    "global": (50, 1),
    "members": (5, 5),
    "messages": (5, 5),
    "edits": (5, 5),
    "old_edits": (3, 60),  # Of a channel's messages that are over an hour old.
    "open_dms": None,  # Across the bot. Unless it is set, a tenth of the global limit.
    "other": (50, 1),
}
LIFTED = (1_000_000, 1)
BUCKETS = {
    **dict.fromkeys(("mute", "unmute", "nick", "member"), "members"),
    **dict.fromkeys(("message", "dm"), "messages"),
    **dict.fromkeys(("edit", "dm_edit"), "edits"),
}


class Limits:
    def __init__(self):
        self._rules = dict(DEFAULTS)
        self._windows = {}

    @property
    def per_second(self):
        """The global limit, as an operator would tell it to the bot."""
        requests, seconds = self._rules["global"]
        return int(requests / seconds)

    def set(self, bucket, requests, seconds):
        if bucket not in DEFAULTS:
            raise KeyError(f"No bucket {bucket!r}; choose from {list(DEFAULTS)}")
        self._rules[bucket] = (requests, seconds)
        self._windows.clear()

    def lift(self, *buckets):
        """Lift the named buckets, or all of them."""
        for bucket in buckets or DEFAULTS:
            self.set(bucket, *LIFTED)

    def speed_up(self, factor):
        """Shorten every window, for games played faster than people would."""
        for bucket, rule in self._rules.items():
            if rule:
                self.set(bucket, rule[0], rule[1] / factor)

    def may_open_dm(self):
        return self._take("open_dms", "open_dms")[0] >= 0

    def admit(self, request, route_name, *, old=False):
        """The response's headers, and the body of a 429 if the request is over a limit."""
        left, wait = self._take("global", None)
        if left < 0:
            return _refusal({"X-RateLimit-Global": "true"}, wait, "global")
        bucket = BUCKETS.get(request.kind, "other")
        name = route_name if bucket == "other" else bucket
        left, wait = self._take(bucket, (name, request.channel_id or request.guild_id))
        headers = {
            "X-RateLimit-Bucket": f"{hash(name) & 0xFFFFFFFFFFFF:x}",
            "X-RateLimit-Limit": str(self._rules[bucket][0]),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if left < 0:
            return _refusal(headers, wait, "user")
        if old:
            left, wait = self._take("old_edits", ("old_edits", request.channel_id))
            if left < 0:  # No header warns of this cap.
                headers, body = _refusal(headers, wait, "shared")
                message = "Maximum number of edits to messages older than 1 hour reached."
                return headers, body | {"code": 30046, "message": message}
        return headers, None

    def _take(self, bucket, key):
        requests, seconds = self._rules[bucket] or (max(self.per_second // 10, 1), 1)
        now = time.monotonic()
        ends, left = self._windows.get(key, (0, 0))
        if ends <= now:
            ends, left = now + seconds, requests
        self._windows[key] = (ends, left - 1)
        return left - 1, ends - now + 0.001  # Rounding must never send a client back early.


def _refusal(headers, wait, scope):
    headers |= {"Retry-After": str(int(wait) + 1), "X-RateLimit-Scope": scope}
    body = {"message": "You are being rate limited.", "retry_after": round(wait, 3)}
    return headers, body | {"global": scope == "global"}
