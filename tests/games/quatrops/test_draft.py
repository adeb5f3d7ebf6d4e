from qtapp.games.quatrops.cards import Card
from qtapp.games.quatrops.draft import Line
from qtapp.games.quatrops.notation import read_draw
from qtapp.games.quatrops.rules import Rules

PLUS, MINUS, TIMES, JOKER = read_draw("+2 -5 x3 :J")


def test_operations_can_be_reordered_and_a_joker_keeps_its_value():
    line = Line(Card(6, 0)).with_operation(PLUS, 0).with_operation(JOKER, 1)
    assert (line.open_joker, line.working(Rules()).results) == (JOKER, (8,))
    line = line.with_value(JOKER, 2).with_operation(JOKER, 0)
    assert (line.open_joker, line.working(Rules()).results) == (None, (3, 5))


def test_a_line_with_no_card_is_no_move():
    line = Line().with_operation(TIMES, 0)
    assert (line.move, line.working(Rules()).results) == (None, ())
    assert line.without(TIMES) == Line()
