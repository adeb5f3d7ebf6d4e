import csv
import io
import json
import unicodedata
from datetime import date
from pathlib import Path

import pytest

from qtapp.core.errors import BadInput
from qtapp.sprints.class_report import PupilReport
from qtapp.sprints.classes import WorkRecord
from qtapp.sprints.list_files import load_sheets
from qtapp.sprints.list_rows import line_of, read_rows
from qtapp.sprints.pupil_names import short_names
from qtapp.sprints.roster import names_of, read_roster
from tests.workbooks import write_ods

KEPT = ["Léa Mar.", "Léa Mal.", "Jean-Noël", "Anaïs"]
PUPILS = [("MARTIN", "Léa"), ("MALO", "Léa"), ("DE LA TOUR", "Jean-Noël"), ("N’DIAYE", "Anaïs")]


def names(text):
    roster = read_roster(text)
    return short_names(names_of(roster.entries(roster.columns))) if roster.columns else None


def load_text(path):
    (text,) = load_sheets(path).values()
    return text


def lines(form, head="", foot=""):
    rows = (
        form.format(family=a, first=b, cased=a.title(), n=n) for n, (a, b) in enumerate(PUPILS, 1)
    )
    return "\n".join((head, *rows, foot))


@pytest.mark.parametrize(
    "text",
    [
        lines("{family};{first}", "Nom;Prénom"),
        lines("{first},{cased}", "First Name,Last Name"),
        lines("{cased}\t{first}", "SURNAME \t Forename"),
        lines("{first}|{cased}", "Name|Surname"),
        lines(
            '"{cased}";"{first}";"Marie"',
            '"Nom d\'usage élève";"Prénom(s) élève";"Prénom responsable"',
        ),
        lines(
            "{n};{cased};{first};F\n;;;",
            "sep=;\nÉcole Jules Ferry, CE2\nÉlèves;;\n\nN°;Nom;Prenom;Sexe",
            "Total;4",
        ),
        lines("{cased};{first}\nNom;Prénom", "Nom;Prénom"),
        lines("{family};{first};0{n}/03/2018;F"),
        lines("{first},{family}", "Liste des CE2", "4 élèves"),
        lines("{family} {first}"),
        lines("{family} {first} 0{n}/03/2019 F", "", "Édité le 02/09/2026"),
        lines("{family} {first}", "```", "-----"),
        lines("{n}. {first} {cased}", "Classe de Mme Roy"),
        lines("{first} {family}", "Élève"),
        lines('"{cased}, {first}",3', "student_name,year"),
        lines("{family};{first}", "Nom;Prénom").replace("\n", "\r"),
        lines("{family};{first}", "Nom;Prénom").replace("é", "e\u0301").upper(),
    ],
)
def test_list_as_people_save_it_gives_the_same_names(text):
    assert names(text) == KEPT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman"])
def test_usual_encodings_are_read(tmp_path, encoding):
    (path := tmp_path / "a.csv").write_bytes(
        lines("{family};{first}", "Nom;Prénom").encode(encoding)
    )
    assert names(load_text(path)) == KEPT


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Zoé", ["Zoé"]),
        ("ROY Léa\nBOIS\tTom\nGIL Lou\nDURAND ALICE", ["Léa", "Tom", "Lou", "Alice"]),
        ("Zoé, Léo, Tom", ["Zoé", "Léo", "Tom"]),
        ("Tom\nTom\ntom", ["Tom", "Tom 2", "tom 3"]),
        ("Léa M.\nLéa B.", ["Léa M.", "Léa B."]),
        ("Prénom\nJean Paul\n=1+1", ["Jean Paul", "=1+1"]),
        ("Nom Prénom\nLe Gall Yann", ["Yann"]),
        ("Nom;Prénom\nRoy;Léa\nRoyer;Léa\nDUPONT Tom;", ["Léa Roy", "Léa Roye.", "Tom"]),
        ("Tom,CHILD\nAda,BIRCH\nZoe,LAST", ["Tom", "Ada", "Zoe"]),
        ("LIST;Léa\nPARENT;Tom\nTOTAL;Zoé", ["Léa", "Tom", "Zoé"]),
        (
            "PAGE Tom\nNOMBRE Zoé\nTOTAL Léa\nENFANT Mia\nPARENT Lou",
            ["Tom", "Zoé", "Léa", "Mia", "Lou"],
        ),
        ("Ada, Tom and Zoe.", ["Ada", "Tom", "Zoe"]),
        ("Léa (CE1)\nTom (CE2)", ["Léa", "Tom"]),
    ],
)
def test_only_what_tells_two_apart_is_kept(text, kept):
    assert names(text) == kept


@pytest.mark.parametrize(
    "text", ["Martin;Louis\nThomas;Simon", "MARTIN LOUIS\nSIMON PAUL", "1;2\n3;4"]
)
def test_unclear_columns_are_not_guessed(text):
    assert names(text) is None


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "no-names"),
        (b"Nom;Prenom\n", "no-names"),
        (b"Tom\n" * 501, "too-many-pupils"),
        (b"a" * 1_000_001, "too-large"),
        (b"PK\x03\x04abc", "bad-workbook"),
        (b"%PDF-1.4", "not-text"),
        (b'Tom\n"Zoe\nLou', "open-quote"),
    ],
    ids=lambda each: each[:12],
)
def test_bad_list_is_refused_with_its_cause(tmp_path, data, code):
    (path := tmp_path / "a.csv").write_bytes(data)
    with pytest.raises(BadInput) as refusal:
        names(load_text(path))
    assert refusal.value.reason.code == code


@pytest.mark.parametrize(
    ("level", "problems", "points", "suggested"),
    [
        ("b", 10, 45, "c"),
        ("b", 10, 30, "b"),
        ("b", 10, 20, "a"),
        ("c", 10, 50, "c"),
        ("b", 2, 10, "b"),
        ("z", 10, 50, None),
    ],
)
def test_level_is_suggested_from_the_share_of_points(level, problems, points, suggested):
    work = WorkRecord(level, "", ("",) * problems, points, 5 * problems)
    assert PupilReport(sprints=[(date.min, work)]).suggested_level(["a", "b", "c"]) == suggested


def test_points_that_were_won_by_guessing_suggest_an_easier_level():
    work = WorkRecord("b", "", ("",) * 10, 50, 50, sums=40, slips=30)
    assert PupilReport(sprints=[(date.min, work)]).suggested_level(["a", "b", "c"]) == "a"


SAMPLES = [
    json.loads(line)
    for line in (Path(__file__).parent.parent / "cases/class-lists.jsonl").read_text().splitlines()
]
SAVINGS = {
    "as it is": str.encode,
    "by Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "with a mark": lambda text: f"\n{text}\n\n".encode("utf-8-sig"),
    "as Unicode text": lambda text: unicodedata.normalize("NFD", text).encode("utf-16"),
    "with quotes": lambda text: requoted(text).encode(),
}


def cells_of(text):
    return list(csv.reader(text.splitlines(), delimiter=";" if ";" in text else ","))


def requoted(text):
    if text.startswith("<") or " et " in text:
        return text
    csv.writer(out := io.StringIO(), "excel-tab", quoting=csv.QUOTE_ALL).writerows(cells_of(text))
    return out.getvalue()


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda each: each["why"])
def test_each_kind_of_list_gives_its_pupils_however_it_is_saved(tmp_path, sample, saving):
    (path := tmp_path / "a.csv").write_bytes(SAVINGS[saving](sample["text"]))
    if sample["text"].startswith("<"):
        with pytest.raises(BadInput, match="no list"):
            names(load_text(path))
    else:
        assert names(load_text(path)) == sample["names"]


@pytest.mark.parametrize("sample", SAMPLES[:-1], ids=lambda each: each["why"])
def test_every_row_is_an_entry(sample):
    roster = read_roster(sample["text"])
    told = {each.line for each in roster.entries(roster.columns)}
    assert told == set(map(line_of, read_rows(sample["text"])))


@pytest.mark.parametrize("sample", SAMPLES[:-1], ids=lambda each: each["why"])
def test_workbook_gives_the_same_pupils(tmp_path, sample):
    path = write_ods(tmp_path / "a.ods", {"CE2": cells_of(sample["text"])})
    assert names(load_text(path)) == sample["names"]


@pytest.mark.parametrize("suffix", ["xlsx", "xls"])
def test_excel_workbook_is_read(suffix):
    assert names(load_text(Path(__file__).parent.parent / f"samples/class-list.{suffix}")) == KEPT


def test_workbook_that_describes_endless_cells_is_refused(tmp_path):
    path = write_ods(tmp_path / "a.ods", {"CE2": [["Tom"]]}, repeats=(1_000_000, 16_000))
    with pytest.raises(BadInput) as refusal:
        load_sheets(path)
    assert refusal.value.reason.code in ("too-large", "bad-workbook")
