"""The sheet that says what Tablée is, and shows the licence of everything in it."""

import platform

import PySide6
import zeroconf
from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from qtapp import __version__
from qtapp.storage.resources import resource_path
from qtapp.text.language import translate
from qtapp.ui.widgets.inputs import ComboBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet


def _sources() -> dict[str, list[str]]:
    """Where the exact source of each LGPL part is published, by its licence."""
    qt, pyside = qVersion(), PySide6.__version__
    return {
        "licences/LGPL-3.0.txt": [
            f"https://download.qt.io/archive/qt/{qt.rpartition('.')[0]}/{qt}/single/",
            f"https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{pyside}-src/",
        ],
        "licences/zeroconf.txt": [
            f"https://github.com/python-zeroconf/python-zeroconf/tree/{zeroconf.__version__}"
        ],
    }


def show_about(screen: QWidget) -> None:
    licences = {
        "licences/Tablee.txt": "Tablée · MIT",
        "licences/LGPL-3.0.txt": f"Qt, PySide6 {qVersion()} · LGPL 3",
        "licences/GPL-3.0.txt": "Qt, PySide6 · GPL 3 (LGPL 3)",
        "licences/Python.txt": (
            f"Python {platform.python_version()}, aiohappyeyeballs, typing-extensions · PSF"
        ),
        "licences/zeroconf.txt": f"zeroconf {zeroconf.__version__} · LGPL 2.1",
        **{
            f"licences/{name}.txt": f"{name} · MIT"
            for name in ("attrs", "cattrs", "charset-normalizer", "ifaddr", "llhttp")
        },
        "licences/aiohttp.txt": "aiohttp, aiosignal, frozenlist, multidict, propcache, yarl",
        "licences/idna.txt": "idna · BSD",
        "licences/numpy.txt": "NumPy · BSD",
        "licences/onnxruntime.txt": "ONNX Runtime · MIT",
        "licences/pillow.txt": "Pillow · MIT-CMU",
        "photo/CREDIT.txt": "Roboflow, rummikue · CC BY 4.0",
        "licences/openskill.txt": "OpenSkill · MIT",
        "licences/python-calamine.txt": "python-calamine · MIT",
        "licences/segno.txt": "segno · BSD",
        "fonts/OFL.txt": "Nunito · SIL OFL 1.1",
        "licences/FreeType.txt": "FreeType · FTL",
        "licences/HarfBuzz.txt": "HarfBuzz · MIT",
        "licences/PCRE2.txt": "PCRE2 · BSD",
        "licences/md4c.txt": "md4c · MIT",
        "licences/ICU.txt": "ICU · Unicode",
        "licences/xcb-util.txt": "xcb-util · X11",
    }
    chooser, text = ComboBox(licences, "licences/Tablee.txt"), QPlainTextEdit(readOnly=True)
    chooser.setAccessibleName(translate("About", "Licences"))
    text.setAccessibleName(chooser.accessibleName())
    text.setProperty("kind", "licence")

    def show() -> None:
        parts = [resource_path(chooser.value).read_text(encoding="utf-8")]
        if addresses := _sources().get(chooser.value):
            heading = translate("About", "The source code of this exact version, unchanged:")
            parts.insert(0, "\n".join([heading, *addresses]))
        text.setPlainText("\n\n".join(parts))

    chooser.currentIndexChanged.connect(show)
    show()
    words = translate(
        "About",
        "Tablée is free software, made with Qt. Each LGPL licence below says where to get that "
        "part’s source code. The names Rummikub and Quatr’Opérations belong to their owners, "
        "with whom this project is not affiliated.",
    )
    sheet = Sheet(
        screen, f"Tablée {__version__}", Label(words, wraps=True), chooser, text, kind="wide"
    )
    sheet.add_button(translate("Sheet", "Close"), kind="primary").open()
