"""Times each sum that a player is asked."""

from datetime import datetime

from qtapp.core.editor_parts import Drill
from qtapp.core.facts import Fact
from qtapp.learning.mastery import Answer


class AnswerTimer:
    """It is shown an editor's drill before each change and after it."""

    def __init__(self, now: float) -> None:
        self._question: Fact | None = None
        self._asked_at = now

    def follow(self, before: Drill, after: Drill, now: float) -> Answer | None:
        """The answer that the change gave, if any."""
        self._note(before.question, now)
        answer = None
        if after.tries > before.tries:
            *earlier, (fact, given) = after.answers
            is_first = all(asked != fact for asked, _ in earlier)
            ms = round((now - self._asked_at) * 1000)
            answer, self._question = Answer(fact, given, datetime.now(), ms, is_first), None
        self._note(after.question, now)
        return answer

    def _note(self, question: Fact | None, now: float) -> None:
        if question != self._question:
            self._question, self._asked_at = question, now
