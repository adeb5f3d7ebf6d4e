import signal

import pytest

from tests.server.serving import Server


@pytest.fixture
def server(tmp_path):
    yield (started := Server(tmp_path / "server", "--trusted-proxy", "127.0.0.1"))
    if started.process.returncode is None:
        assert started.stop(signal.SIGTERM) == (0, "")
    assert "Traceback" not in started.log.read_text()
