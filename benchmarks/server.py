"""Times a server's answers under load, and what sleeping tables cost it.

`python -m benchmarks.server load TABLES SECONDS`, or `python -m benchmarks.server sleeping TABLES`.
Each table has two pages and a `master`. Once a second, the page in turn lays a tile on the table,
takes it back, or every sixth time draws. The tables do not all draw in the same second.
"""

import asyncio
import json
import secrets
import signal
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import aiohttp

from tests.server.serving import Server

_WARM_UP_SECONDS, _GESTURES_A_TURN = 20, 6


class Page:
    def __init__(self, socket, times, phase):
        self.socket, self._times, self.shown = socket, times, None
        self._acts, self._sent = 2 * phase, {}

    async def listen(self):
        async for each in self.socket:
            if (message := json.loads(each.data))["type"] == "show":
                self.shown = message
                for number in [number for number in self._sent if number <= message["done"]]:
                    self._times.append(time.perf_counter() - self._sent.pop(number))

    @property
    def unanswered(self):
        return [time.perf_counter() - each for each in self._sent.values()]

    async def act(self):
        self._acts += 1
        rack = next(x for x in self.shown["content"]["zones"] if x["kind"] == "rack")
        gesture = {"type": "command", "name": "undo" if self._acts % _GESTURES_A_TURN else "idle"}
        if self._acts % 2:
            gesture = {"type": "drop", "keys": [rack["pieces"][0]["key"]], "place": ["table", 9, 0]}
        self._sent[self._acts] = time.perf_counter()
        act = {
            "type": "act",
            "state": self.shown["state"],
            "number": self._acts,
            "gesture": gesture,
        }
        await self.socket.send_json(act)


async def _play(pages, source, end):
    await asyncio.sleep(source.random())
    while time.perf_counter() < end:
        for page in pages:
            if page.shown and page.shown["content"]["can_move"]:
                await page.act()
            else:
                await page.socket.send_json({"type": "ping"})
        await asyncio.sleep(1)


def _end_warm_up(times):
    slow = statistics.quantiles(times, n=100)[94] * 1000
    print(f"while the tables begin: 95th percentile {slow:.0f} ms")
    times.clear()


async def _load(server, tables, seconds):
    times, seated, source = [], [], Random(1)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        listeners = []
        for table in tables:
            seated.append([])
            for link in table["links"][:2]:
                caller = {"X-Forwarded-For": f"10.0.{len(seated) // 250}.{len(seated) % 250}"}
                socket = await session.ws_connect(f"ws://127.0.0.1:{server.port}", headers=caller)
                hello = {
                    "type": "hello",
                    "protocol": 1,
                    "key": secrets.token_hex(16),
                    "language": "en",
                }
                await socket.send_json(hello | {"code": link.partition("#")[2]})
                seated[-1].append(
                    page := Page(socket, times, source.randrange(_GESTURES_A_TURN // 2))
                )
                listeners.append(asyncio.create_task(page.listen()))
            while not all(each.shown for each in seated[-1]):
                await asyncio.sleep(0.002)
        end = time.perf_counter() + _WARM_UP_SECONDS + seconds
        asyncio.get_running_loop().call_later(_WARM_UP_SECONDS, _end_warm_up, times)
        await asyncio.gather(*(_play(pages, source, end) for pages in seated))
        times += [waited for pages in seated for each in pages for waited in each.unanswered]
        dropped = sum(each.done() for each in listeners)
        for each in listeners:
            each.cancel()
    cuts = statistics.quantiles(times, n=100)
    print(
        f"{len(tables)} tables, {len(times) / seconds:.0f} gestures a second: median "
        f"{cuts[49] * 1000:.0f} ms, 95th percentile {cuts[94] * 1000:.0f} ms; "
        f"{dropped} pages dropped; {_megabytes(server)} MB"
    )


def _megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) // 1024


def _new_table(server, seed):
    return server.new_table("rummikub", ["human", "human", "master"], seed=seed, pace="fast")


def load(server, count, seconds):
    asyncio.run(_load(server, [_new_table(server, seed) for seed in range(count)], seconds))


def sleeping(server, count):
    def restart():
        times = []
        for _ in range(5):
            server.stop(signal.SIGTERM)
            started = time.perf_counter()
            server.start()
            times.append(time.perf_counter() - started)
        server.ask("GET", "/api/household")
        return f"starts in {statistics.median(times):.2f} s, with {_megabytes(server)} MB"

    print("no table:", restart())
    for seed in range(count):
        server.new_table("rummikub", seed=seed)
    print(f"{count} tables made, with {_megabytes(server)} MB; then it", restart())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        running = Server(Path(folder) / "home", "--trusted-proxy", "127.0.0.1")
        try:
            {"load": load, "sleeping": sleeping}[sys.argv[1]](running, *map(int, sys.argv[2:]))
        finally:
            running.stop(signal.SIGKILL)
