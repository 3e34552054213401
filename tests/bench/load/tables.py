"""One two-player game of Pişti on each system under test.

A table is an async generator. It yields before each move, to wait for its slot, and appends to
`delays` the seconds from sending the move to its reaching the opponent.
"""

import asyncio
import secrets
import time
from contextlib import AsyncExitStack

import msgspec

decode = msgspec.json.decode


async def post(web, url, body, token=None):
    headers = {"Content-Type": "application/json"} | (bearer(token) if token else {})
    async with web.post(url, data=msgspec.json.encode(body), headers=headers) as answer:
        sent = await answer.read()
        assert answer.ok, sent
        return decode(sent)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def command(kind, **fields):
    """With an id as long as the app's."""
    return {"id": secrets.token_hex(6), "type": kind, **fields}


async def new_players(web, url, count):
    return [(await post(web, f"{url}/api/v1/players", {}))["token"] for _ in range(count)]


async def seat_two(web, url, tokens, options=None):
    """Gives the game's address, and its view once dealt."""
    wish = {"game": "pisti", "seats": ["me", "open"], "options": options}
    view = await post(web, f"{url}/api/v1/games", wish, tokens[0])
    game = f"{url}/api/v1/games/{view['id']}"
    await post(web, f"{game}/join", {"invite": view["invite"]}, tokens[1])
    for token in tokens:
        view = await post(
            web, f"{game}/commands", command("cut", entropy=secrets.token_hex(16)), token
        )
    return game, view


def listen(web, game, token, query=""):
    headers = bearer(token) | {"Accept": "text/event-stream"}
    return web.get(f"{game}/events{query}", headers=headers)


async def deste(web, url, delays, tokens, options=None):
    game, view = await seat_two(web, url, tokens, options)
    async with AsyncExitStack() as stack:
        streams = [await stack.enter_async_context(listen(web, game, it)) for it in tokens]
        hands, heard = [[], []], [0, 0]

        async def receive(seat, version):
            while heard[seat] < version:
                line = await streams[seat].content.readline()
                assert line, "The stream ended"
                if line.startswith(b'data: {"type"'):
                    event = decode(line[6:])
                    heard[seat], hands[seat] = event["seq"], event.get("hand", hands[seat])
            return time.perf_counter()

        while (seat := view["turn"]) is not None:
            for it in (0, 1):
                await receive(it, view["version"])
            yield
            move = command("play", version=view["version"], card=hands[seat].pop())
            arrival = asyncio.create_task(receive(1 - seat, view["version"] + 1))
            sent = time.perf_counter()
            stack.callback(arrival.cancel)
            view = await post(web, f"{game}/commands", move, tokens[seat])
            delays.append(await arrival - sent)


def open_socket(web, game, token, query=""):
    return web.ws_connect(f"{game}/socket{query}", headers=bearer(token))


async def deste_on_sockets(web, url, delays, tokens, options=None):
    """As the app does, it sets a game up by requests, and then opens the sockets."""
    game, view = await seat_two(web, url, tokens, options)
    async with AsyncExitStack() as stack:
        sockets = [await stack.enter_async_context(open_socket(web, game, it)) for it in tokens]
        hands, heard, answered = [[], []], [0, 0], [None, None]
        seat, over = view["turn"], False

        async def receive(viewer):
            nonlocal over
            frame = decode(await sockets[viewer].receive_str())
            assert "problem" not in frame, frame
            answered[viewer] = frame.get("answer", answered[viewer])
            for event in frame.get("events", ()):
                heard[viewer], hands[viewer] = event["seq"], event.get("hand", hands[viewer])
                over |= event["type"] == "game_ended"
            return frame.get("events", ())

        for viewer in (0, 1):
            await receive(viewer)
        while not over:
            yield
            move = command("play", version=heard[seat], card=hands[seat].pop())
            sent = time.perf_counter()
            await sockets[seat].send_str(msgspec.json.encode(move).decode())
            while not (events := await receive(1 - seat)):
                pass
            delays.append(time.perf_counter() - sent)
            while answered[seat] != move["id"]:
                await receive(seat)
            dealer = next((it["dealer"] for it in events if it["type"] == "deal_started"), seat)
            seat = 1 - dealer


async def boardgame(web, url, delays):
    """Speaks socket.io's framing as the framework's client does, without running the game."""
    match = (await post(web, f"{url}/games/pisti/create", {"numPlayers": 2}))["matchID"]
    async with AsyncExitStack() as stack:
        sockets, keys, states = [], [], []

        async def emit(seat, *message):
            await sockets[seat].send_str("42/pisti," + msgspec.json.encode(message).decode())

        async def receive(seat, name):
            while True:
                text = await sockets[seat].receive_str()
                if text == "2":
                    await sockets[seat].send_str("3")
                elif text.startswith(f'42/pisti,["{name}"'):
                    return decode(text[9:])[2]

        for seat in (0, 1):
            who = {"playerID": str(seat), "playerName": "Bench"}
            keys.append(
                (await post(web, f"{url}/games/pisti/{match}/join", who))["playerCredentials"]
            )
            address = f"{url}/socket.io/?EIO=4&transport=websocket"
            sockets.append(await stack.enter_async_context(web.ws_connect(address)))
            await sockets[seat].receive_str()
            await sockets[seat].send_str("40/pisti,")
            await sockets[seat].receive_str()
            await emit(seat, "sync", match, str(seat), keys[seat], 2)
            states.append((await receive(seat, "sync"))["state"])

        while "gameover" not in states[0]["ctx"]:
            yield
            seat = int(states[0]["ctx"]["currentPlayer"])
            card, who = states[seat]["G"]["hand"][-1], str(seat)
            payload = {"type": "play", "args": [card], "playerID": who, "credentials": keys[seat]}
            action, sent = {"type": "MAKE_MOVE", "payload": payload}, time.perf_counter()
            await emit(seat, "update", action, states[seat]["_stateID"], match, who)
            states[1 - seat] = await receive(1 - seat, "update")
            delays.append(time.perf_counter() - sent)
            states[seat] = await receive(seat, "update")


async def bare(web, url, delays):
    """There is no opponent, so the delay is until the answer."""
    game = secrets.token_hex(10)
    for _ in range(48):
        yield
        sent = time.perf_counter()
        await post(web, f"{url}/{game}", command("play", card="7H"))
        delays.append(time.perf_counter() - sent)
