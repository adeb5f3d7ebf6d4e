"""Writes a small OpenDocument workbook."""

from xml.sax.saxutils import escape
from zipfile import ZipFile

SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text")
)


def write_ods(path, sheets, repeats=(1, 1)):
    """Each row and each cell stands for so many `repeats` of it."""

    def cell(text):
        start = f'<table:table-cell table:number-columns-repeated="{repeats[1]}"'
        value = f' office:value-type="string"><text:p>{escape(text)}</text:p></table:table-cell>'
        return start + (value if text else "/>")

    def table(name, rows):
        start = f'<table:table-row table:number-rows-repeated="{repeats[0]}">'
        lines = "".join(f"{start}{''.join(map(cell, row))}</table:table-row>" for row in rows)
        return f'<table:table table:name="{name}">{lines}</table:table>'

    tables = "".join(table(*each) for each in sheets.items())
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml", f"<office:document-content {SPACES}>{body}</office:document-content>"
        )
    return path
