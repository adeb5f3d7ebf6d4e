"""One person's sprint at a server, for as long as their page is open."""

from qtapp.core.errors import BadInput
from qtapp.learning.people import Person
from qtapp.net.messages import Act
from qtapp.net.server import Device
from qtapp.net.web.look import PageLook
from qtapp.net.web.pupil_page import PupilPage
from qtapp.storage.family_run import family_run
from qtapp.table.scheduler import Scheduler
from qtapp.text.language import in_language


class ServedSprint:
    """It goes on where they left their step of the path. The name cannot be changed."""

    def __init__(
        self, person: Person, device: Device, look: PageLook, scheduler: Scheduler
    ) -> None:
        self.device, self._look = device, look
        self._run = family_run(None, [person], scheduler, with_hard_sums=False)
        self._run.claim(0, device.key)
        self._page = PupilPage(self._run, 0, look, is_shared=False)
        self._send()

    def receive(self, device: Device, message: object) -> None:
        """Raises `BadInput`."""
        if not isinstance(message, Act):
            raise BadInput("a message out of its place")
        device.acts_done = message.number
        self._page.receive(message)
        self._run.save_progress()
        if self._page.work is not self._run.work[0]:
            self._page = PupilPage(self._run, 0, self._look, is_shared=False)
        self._send()

    def remove(self, _device: Device) -> None:
        self._run.close()

    def _send(self) -> None:
        with in_language(self.device.language):
            message = self._page.message(self.device)
        self.device.connection.send(message)
