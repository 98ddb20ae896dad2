"""Discord's REST API: authorisation, limits, faults and the log, around the routes."""

import asyncio
import io
import time
import traceback
from typing import NamedTuple

from aiohttp import web
from pydantic_core import from_json, to_json
from simcord.backend.errors import BackendError
from simcord.http.router import RequestContext

from tests.rig import schema
from tests.rig.requests import Request, kind_of
from tests.rig.routes import find_route, is_interaction_path

UPLOAD_LIMIT = 10 * 1024 * 1024
GATEWAY_ROUTES = ("GET /gateway", "GET /gateway/bot")


class Upload(NamedTuple):
    filename: str
    fp: io.BytesIO
    description: str | None


async def _read(http):
    if not http.body_exists:
        return None, []
    if http.content_type != "multipart/form-data":
        return from_json(await http.content.read()), []
    body, files = {}, []
    async for part in await http.multipart():
        data = bytearray()  # part.read() would stop at aiohttp's own limit of 1 MiB.
        while not part.at_eof():
            data += await part.read_chunk(1 << 16)
        if part.name == "payload_json":
            body = from_json(data)
        else:
            files.append(Upload(part.filename, io.BytesIO(data), None))
    return body, files


class Rest:
    def __init__(self, rig, *, validate):
        self._rig = rig
        self.validate = validate and schema.SPEC.exists()

    async def serve(self, http, client, segments):
        rig = self._rig
        try:
            body, files = await _read(http)
        except ConnectionError:  # The bot was killed in the middle of sending.
            return web.Response(status=400)
        path = "/" + "/".join(segments)
        route = find_route(http.method, segments)
        name = route.name if route else f"{http.method} {path}"
        args = {argument: segments[index] for argument, index in route.arguments} if route else {}
        request = self._describe(client, http.method, path, name, args, body)
        context = RequestContext(rig.world, args, body, dict(http.query), files, None, http.method, path)
        if self.validate and (problem := schema.violation(name, body)):
            rig.requests.violations.append((request, problem))

        fault = rig.faults.pick(request)
        effect = request.fault = fault and fault.effect
        if delay := rig.faults.delay() / 2:
            await asyncio.sleep(delay)
        if effect == "hold":
            await fault.released.wait()
        headers, result = {}, None
        if effect not in ("error", "drop"):
            headers, result = self._answer(http, request, name, route, context, segments)
        if effect in ("error", "error_after"):
            request.status, result = fault.status, {"code": fault.code, "message": "Injected fault"}
            if fault.status == 429:
                result["retry_after"] = 0.1
        if request.status >= 400:
            request.error = result
        encoded = None if result is None else to_json(result)
        rig.requests.add(request)
        if delay:
            await asyncio.sleep(delay)
        if effect == "hold_after":
            await fault.released.wait()
        if effect in ("drop", "drop_after") and http.transport:
            http.transport.abort()
        headers["Via"] = "1.1 google"
        if encoded:
            headers["Content-Type"] = "application/json"
        return web.Response(status=request.status or 500, body=encoded, headers=headers)

    def _describe(self, client, method, path, name, args, body):
        world = self._rig.world
        guild_id, channel_id, user_id = (
            int(args[key]) if args.get(key, "").isdigit() else None
            for key in ("guild_id", "channel_id", "user_id")
        )
        in_dm = False
        if record := world.interactions.get(world.interaction_tokens.get(args.get("token"))):
            guild_id, channel_id, user_id = record.guild_id, record.channel_id, record.user_id
        elif channel := world.channels.get(channel_id):
            guild_id, in_dm = channel.guild_id, channel.guild_id is None
            user_id = channel.recipient_ids[0] if in_dm else user_id
        kind = kind_of(name, body or {}, in_dm)
        return Request(time.monotonic(), client, method, path, kind, body, guild_id, channel_id, user_id)

    def _answer(self, http, request, name, route, context, segments):
        rig, headers = self._rig, {}
        try:
            if not is_interaction_path(segments):
                if http.headers.get("Authorization") != f"Bot {rig.token}":
                    raise BackendError(401, 0, "401: Unauthorized")
                old = request.kind in ("edit", "dm_edit") and rig.world.is_old(context.int_arg("message_id"))
                headers, refusal = rig.limits.admit(request, name, old=old)
                if refusal:
                    request.status = 429
                    return headers, refusal
                if request.kind == "open_dm" and not rig.limits.may_open_dm():
                    raise BackendError(400, 40003, "You are opening direct messages too fast")
            elif segments[0] == "webhooks" and segments[2] not in rig.world.interaction_tokens:
                raise BackendError(401, 50027, "Invalid Webhook Token")
            result = self._apply(request, name, route, context)
        except BackendError as error:
            request.status, result = error.status, error.to_json()
            if error.status == 501:
                rig.requests.crashes.append(error.message)
        except Exception:
            rig.requests.crashes.append(f"{name}\n{traceback.format_exc()}")
            request.status, result = 501, {"code": 0, "message": "The rig failed; see requests.crashes"}
        else:
            if request.kind == "callback" and context.params.get("with_response") not in ("1", "true"):
                result = None
            request.status = 204 if result is None else 200
        return headers, result

    def _apply(self, request, name, route, context):
        if name in GATEWAY_ROUTES:
            return self._rig.gateway.describe(request.client)
        if route is None:
            raise BackendError(501, 0, f"The rig has no route {name}")
        if any(file.fp.getbuffer().nbytes > UPLOAD_LIMIT for file in context.files):
            raise BackendError(413, 40005, "Request entity too large")
        result = route.handler(context)
        if exchange := self._rig.exchanges.get(context.args.get("token")):
            exchange.record(request, result)
        return result
