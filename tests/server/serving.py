"""A real `tablee serve` in a process of its own, and callers that share no code with it."""

import json
import os
import re
import secrets
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path

from websocket import WebSocketConnectionClosedException, create_connection

KEY = "the household's key 0123456789"
PATIENCE = 30


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


class Server:
    def __init__(self, home, *flags):
        self.home, self.flags, self.port, self.log = Path(home), flags, 0, Path(f"{home}.log")
        self.start()

    def start(self):
        """After a stop, it takes the same port."""
        command = [sys.executable, "-m", "qtapp", "serve", "--port", str(self.port), *self.flags]
        variables = {
            key: each
            for key, each in os.environ.items()
            if key not in ("DISPLAY", "QT_QPA_PLATFORM")
        }
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command,
                env=variables | {"TABLEE_HOME": str(self.home), "TABLEE_KEY": KEY},
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.port = int(
            re.fullmatch(r"listening at 127.0.0.1:(\d+)\n", self.process.stdout.readline())[1]
        )

    def stop(self, signal):
        """Returns its exit status, and whatever else it has printed."""
        self.process.send_signal(signal)
        printed = self.process.communicate(timeout=PATIENCE)[0]
        return self.process.returncode, printed

    def ask(self, method, path, body=None, key=KEY, headers=()):
        """The status, and the JSON of the answer."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        connection.request(
            method,
            path,
            data,
            {**({"Authorization": f"Bearer {key}"} if key else {}), **dict(headers)},
        )
        answer = connection.getresponse()
        text = answer.read()
        connection.close()
        return answer.status, json.loads(text) if text.startswith(b"{") else text

    def new_table(self, game="quatrops", seats=("human", "human"), **more):
        body = {"game": game, "seats": list(seats), "pace": "instant", "seed": 3, **more}
        status, table = self.ask("POST", "/api/tables", body)
        assert status == 201, table
        return table

    def summary(self, table):
        return self.ask("GET", f"/api/tables/{table['id']}")[1]

    def file(self, table):
        return self.home / "data" / "games" / f"served-{table['id']}.tablee"


class Caller:
    """A desktop guest, or with a `language` the page."""

    def __init__(self, server, link, language=""):
        self.socket = create_connection(
            f"ws://127.0.0.1:{server.port}", PATIENCE, suppress_origin=True
        )
        self.heard, code = [], link.partition("#")[2]
        self.send("hello", protocol=1, key=secrets.token_hex(16), code=code, language=language)

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def next(self, *kinds, where=lambda _message: True):
        """The next message of one of these kinds, or any `bye`. None once it is closed."""
        try:
            while text := self.socket.recv():
                self.heard.append(message := json.loads(text))
                if message["type"] == "bye" or (message["type"] in kinds and where(message)):
                    return message
        except (ConnectionError, WebSocketConnectionClosedException):
            pass
        return None

    def my_turn(self):
        return self.next("state", where=lambda x: x["view"]["turn"] == x["view"]["seat"])

    def pass_(self, state):
        self.send("move", state=state["state"], move={"type": "pass"})

    def close(self):
        self.socket.close(timeout=0)
