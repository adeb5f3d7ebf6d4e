import pytest

from tests.workbooks import write_ods


@pytest.fixture
def check(tablee, tmp_path):
    def run(text, *more):
        (path := tmp_path / "a.csv").write_bytes(text.encode("cp1252"))
        return tablee("class", "--roster", path, "--check", *more)

    return run


def test_check_prints_the_names_and_stores_nothing(check, private_home):
    status, out, error = check("CE2\r\nNom;Prénom\r\nROY;Léa\r\nMALO;Léa\r\nDUPONT;")
    assert (status, out) == (0, "Léa R.\nLéa M.\n")
    assert error == "left out: CE2\nleft out: Nom Prénom\nleft out: DUPONT\n"
    assert not private_home.exists()


def test_unclear_column_is_named_by_a_flag(check):
    status, _, error = check("Martin;Louis\nThomas;Simon")
    assert status == 2
    assert "--first-names" in error
    assert check("Martin;Louis\nThomas;Simon", "--first-names", 2).out == "Louis\nSimon\n"


@pytest.mark.parametrize(
    ("text", "more", "cause"),
    [
        ("", (), "no names"),
        ("Tom\n" * 501, (), "500"),
        ("Tom", ("--first-names", 2), "from 1 to 1"),
        ("Tom", ("--count", 0), "count"),
    ],
    ids=["empty", "long", "column", "count"],
)
def test_bad_list_is_refused_in_one_line(check, text, more, cause):
    status, out, error = check(text, *more)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_workbook_of_two_classes_needs_its_sheet_named(tablee, tmp_path):
    sheets = {"CE1": [["Prénom"], ["Tom"]], "CE2": [["Prénom"], ["Zoé"]]}
    command = "class", "--roster", write_ods(tmp_path / "a.ods", sheets), "--check"
    status, _, error = tablee(*command)
    assert (status, "--sheet" in error) == (2, True)
    status, out, error = tablee(*command, "--sheet", "CE2")
    assert (status, out, "CE1" in error) == (0, "Zoé\n", True)
