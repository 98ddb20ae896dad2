"""Just enough of Discord, on loopback, for a bot to log in and connect."""

import asyncio
import json

from aiohttp import web

TOKEN = "good.token"
USER = {"id": "42", "username": "Nocturne", "discriminator": "0", "avatar": None, "bot": True}


def _json(body, status=200):
    # discord.py reads JSON only if the type names no charset.
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json")


class StandIn:
    def __init__(self):
        self.members_intent = True
        self.identifies_left = 1000
        self.handshakes = asyncio.Queue()
        self.greets = True
        self.socket = None
        self.address = None
        self.app = web.Application()
        self.app.add_routes(
            [web.route("*", "/api/{path:.*}", self._rest), web.get("/{gateway}", self._gateway)]
        )

    async def _rest(self, request):
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        application = {"id": "42", "name": "Nocturne", "description": "", "icon": None, "owner": USER}
        application |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
        limit = {"total": 1000, "remaining": self.identifies_left, "reset_after": 3_600_000}
        answers = {
            "users/@me": USER,
            "oauth2/applications/@me": application | {"flags": self.members_intent << 15},
            "gateway/bot": {"url": f"ws://{self.address}/direct", "shards": 1, "session_start_limit": limit},
        }
        return _json(answers.get(request.match_info["path"], []))

    async def _gateway(self, request):
        socket = self.socket = web.WebSocketResponse()
        await socket.prepare(request)
        if self.greets:
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        else:
            self.handshakes.put_nowait(("waiting", request.path))
        async for message in socket:
            op = message.json()["op"]
            if op == 1:
                await socket.send_json({"op": 11})
                continue
            self.handshakes.put_nowait(({2: "identify", 6: "resume"}[op], request.path))
            if not self.members_intent:
                await socket.close(code=4014)
                break
            ready = {"user": USER, "guilds": [], "session_id": "s", "shard": [0, 1]}
            ready |= {
                "resume_gateway_url": f"ws://{self.address}/direct",
                "application": {"id": "42", "flags": 0},
            }
            await socket.send_json({"op": 0, "s": 1, "t": "READY" if op == 2 else "RESUMED", "d": ready})
        return socket
