"""A yardstick: a Litestar route that does one XADD through redis-py, and nothing else."""

import sys

import uvicorn
from litestar import Litestar, post
from litestar.params import FromPath, JSONBody
from redis.asyncio import Redis


def app(url):
    redis = Redis.from_url(url, max_connections=1000)

    @post("/{game:str}")
    async def move(game: FromPath[str], data: JSONBody[dict[str, str]]) -> dict[str, str]:
        return {"id": (await redis.xadd(game, data)).decode()}

    return Litestar([move], on_startup=[lambda: print("The yardstick is ready", flush=True)])


if __name__ == "__main__":
    uvicorn.run(app(sys.argv[2]), port=int(sys.argv[1]), access_log=False, log_level="warning")
