"""The dialogs that rename a person, join two records, or erase one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from qtapp.learning.people import Person
from qtapp.storage.household.database import HOUSEHOLD, erase_person, merge_people
from qtapp.storage.household.people import rename
from qtapp.text.language import translate
from qtapp.ui.screens.parts.pin_sheets import with_pin
from qtapp.ui.screens.parts.player_chooser import Viewed, ask_if_same, ask_name, report_not_saved
from qtapp.ui.widgets.sheet import confirm_erasing


class RecordChanges:
    """They act on the person who is shown. `changed` gets the one to show afterwards."""

    def __init__(
        self, screen: QWidget, viewed: Viewed, changed: Callable[[Person], object]
    ) -> None:
        self._screen, self._viewed, self._changed = screen, viewed, changed

    def ask_to_rename(self) -> None:
        text = translate("Progress", "To join two records, give this one the other’s name.")
        title = translate("Progress", "Rename this record")
        ask_name(self._screen, title, text, self._viewed.person.name, self._rename)

    def ask_to_erase(self) -> None:
        viewed, title = self._viewed, translate("Progress", "Erase this record for good?")
        text = translate(
            "Progress",
            "All the results, puzzles and sums of {name} go, from Tablée’s own backups too. "
            "Saved games stay, without the name.",
        ).format(name=viewed.name_of(viewed.person))
        erase = partial(self._change, partial(erase_person, viewed.person))
        with_pin(self._screen, partial(confirm_erasing, self._screen, title, text, erase))

    def _rename(self, name: str) -> None:
        viewed, person = self._viewed, self._viewed.person
        others = [each for each in viewed.people.namesakes(name) if each != person]
        if (meant := viewed.people.labelled(name)) and meant not in (person, *others):
            others.append(meant)
        text = translate(
            "Progress", "If it is the same person, the two records become one, for good."
        )
        keep_apart = partial(self._change, partial(HOUSEHOLD.write, rename, person, name))
        ask_if_same(self._screen, viewed, others, text, self._merge_into, keep_apart)

    def _merge_into(self, kept: Person) -> None:
        merge = partial(merge_people, self._viewed.person, kept)
        with_pin(self._screen, partial(self._change, merge))

    def _change(self, write: Callable[[], object]) -> None:
        try:
            write()
        except OSError as error:
            report_not_saved(self._screen, error)
        else:
            self._changed(self._viewed.person)
