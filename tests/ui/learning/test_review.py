import pytest
from PySide6.QtCore import Qt

from qtapp.core.limit import Limit
from qtapp.core.players import Pace, Player
from qtapp.core.record import Record
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.learning.review import review
from qtapp.storage.settings import LANGUAGES, SETTINGS
from tests.histories import played
from tests.positions import RUMMIKUB
from tests.ui.test_languages import cut_off


def open_review(me, game, **options):
    SETTINGS.change(pace=Pace.INSTANT)
    setup = Setup(game, (Player(name="Zoé"), Player("expert")), options, Pace.INSTANT)
    me.play(setup, match := played(setup, 3))
    me.table.sheets.show_scores()
    assert cut_off(me.window) == []
    me.push(me.table.sheets.current.buttons[2])
    me.wait(lambda: me.screen.review.reviewer.is_complete)
    return match, [each for each in review(match, Limit()) if each.had_more and each.seat == 0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values())
def test_every_turn_is_shown_as_its_player_saw_it(me, game):
    match, chances = open_review(me, game, rounds=2)
    assert sorted(me.screen.chart.marks) == [each.move - 1 for each in chances]
    me.screen.review.go_to(0)
    for state in match.states:
        assert me.screen.board.shown.view == game.view(state, state.turn)
        assert me.board.names[state.turn] in me.screen.owner.text()
        me.push(me.screen.next_button)
    me.push(me.screen.mark_button)
    assert cut_off(me.window) == []
    me.key(Qt.Key.Key_Right)
    assert me.screen.review.at == chances[0].move


@pytest.mark.parametrize("game", GAMES.values())
def test_marked_turn_is_played_out_or_handed_over(me, game):
    match, (first, *_) = open_review(me, game)
    me.screen.review.go_to(len(match.moves))
    me.push("Next marked turn")
    assert str(first.best) in me.status.splitlines()[1]
    me.push("Show me")
    me.wait(lambda: me.screen.review.steps_left is not None)
    said = [me.status]
    while me.screen.review.steps_left:
        me.push("Next step")
        said.append(me.status)
    assert len(set(said)) == len(said) == len(me.board.client.editor.state.history.past)
    assert (
        game.coach().size(
            me.board.shown.view,
            me.drafted_move,
        )
        == first.best
    )
    layout = me.board.shown.layout
    me.push("Let me try")
    assert me.board.shown.layout == layout
    me.make(game.advise(me.board.shown.view, Limit()))
    me.push("Back to the review")
    assert me.screen.review.at == first.move - 1
    SETTINGS.change(language="fr")
    assert me.screen.review.at == first.move - 1
    me.push("Retour")
    assert me.screen is me.table


@pytest.mark.parametrize("game", GAMES.values())
def test_review_opens_on_a_summary_of_ones_own_game(me, game):
    _, chances = open_review(me, game)
    assert me.reads("Zoé’s game")
    assert me.reads(f"{len(chances)} turns of")
    assert not me.reads("Expert’s game")
    me.push("See what I could have played")
    assert (me.screen.review.at, me.screen.overview.isVisible()) == (chances[0].move - 1, False)
    assert me.screen.owner.text().startswith("Zoé’s ")
    me.push("Summary")
    assert me.screen.overview.isVisible()


def test_reviewing_an_unfinished_game_asks_first_and_counts_as_help(me):
    setup = Setup(RUMMIKUB, (Player(), Player()), pace=Pace.INSTANT)
    me.play(setup, played(setup, moves=0))
    session = me.table.table
    me.pick("Review")
    assert not session.extras.helped
    me.push("Review")
    assert session.extras.helped
    assert me.status == "This is the present position."


def test_review_that_fails_says_so(me, monkeypatch):
    monkeypatch.setattr(RUMMIKUB.coach(), "most", lambda *_: 1 / 0)
    setup = Setup(RUMMIKUB, (Player(), Player()))
    me.window.flows.learning.review(Record.of(setup, played(setup, moves=4)))
    me.wait(lambda: me.reads("The review could not be finished."))
    assert not me.reads("with more to play")
    assert cut_off(me.window) == []
