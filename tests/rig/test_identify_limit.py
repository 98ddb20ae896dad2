import aiohttp

from tests.rig import Rig


async def test_a_shard_that_identifies_too_soon_after_another_of_its_bucket_is_refused():
    async def answer_to(shard):
        socket = await http.ws_connect(rig.gateway.url("test"))
        await socket.receive()
        await socket.send_json({"op": 2, "d": {"token": rig.token, "intents": 0, "shard": [shard, 4]}})
        await socket.receive()
        return rig.gateway.counts["invalid_session"]

    async with Rig() as rig, aiohttp.ClientSession() as http:
        rig.gateway.max_concurrency = 2
        assert [await answer_to(shard) for shard in (0, 1, 2)] == [0, 0, 1]
