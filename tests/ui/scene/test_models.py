from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QObject
from PySide6.QtTest import QAbstractItemModelTester

from qtapp.text.wording import WordedPiece
from qtapp.ui.widgets.list_model import KeyedListModel

PIECES = st.lists(st.integers(0, 8), unique=True).map(
    lambda keys: [WordedPiece(key, key, str(key), 0, column) for column, key in enumerate(keys)]
)


@given(st.lists(PIECES, max_size=5))
def test_model_comes_to_hold_any_rows_without_a_reset(qapp, holdings):
    owner, resets = QObject(), []
    model = KeyedListModel(WordedPiece, owner)
    model.modelReset.connect(lambda: resets.append(1))
    QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, owner)
    for rows in holdings:
        model.set_rows(rows)
        assert list(model.rows) == rows
    assert not resets


def test_each_field_is_a_named_role(qtmodeltester):
    owner = QObject()
    model = KeyedListModel(WordedPiece, owner)
    model.set_rows([WordedPiece(1, "face", "red 7", 2, 3)])
    roles = {name.toStdString(): role for role, name in model.roleNames().items()}
    assert model.index(0).data(roles["column"]) == 3
    assert model.index(0).data() == "red 7"
    qtmodeltester.check(model)
