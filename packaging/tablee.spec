# The one PyInstaller recipe, for all platforms. `build.py` runs it, after drawing the icons.
import re
import runpy
import sys
from importlib import metadata
from pathlib import Path

import PyInstaller
from PyInstaller.utils.hooks import collect_submodules

from qtapp import __version__

ROOT = Path(SPECPATH).parent
ICONS = ROOT / "build" / "icons"
MACOS = ROOT / "packaging" / "macos"
HOOKS = Path(PyInstaller.__file__).parent / "hooks" / "rthooks"
# Each would import its module at every start. `entry.py` runs the one that is needed, if it is.
LATE_HOOKS = ["pyi_rth_multiprocessing"]
IDLE_HOOKS = ["pyi_rth_inspect", "pyi_rth_pkgutil"]
UNUSED_MODULES = """bz2 lzma ssl _hashlib readline curses tkinter unittest pydoc
    PySide6.QtDBus PySide6.QtOpenGL PySide6.QtMultimediaWidgets PySide6.QtTest
    PIL._avif PIL._imagingft PIL._imagingcms PIL._imagingtk PIL.ImageQt PIL.ImageTk
    onnxruntime.quantization onnxruntime.tools onnxruntime.transformers numpy.f2py numpy.testing""".split()
PLUG_INS = """platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)[.-] | imageformats/(lib)?qsvg
    | iconengines/ | tls/ | texttospeech/(?!.*mock) | platformthemes/libqxdgdesktopportal | platforminputcontexts/lib(compose|ibus)
    | wayland-(shell-integration/libxdg-shell|decoration-client/)"""
# Sound effects need no FFmpeg, and nothing here draws with OpenGL.
UNUSED_LIBRARIES = """Qt6?(Qml|Quick|Pdf|VirtualKeyboard|OpenGL|EglF[Ss]|WlShell|FFmpeg)
    | (^|/)(lib)?(av(codec|format|util)|sw(resample|scale)|opengl32sw) | libonnxruntime\\.(so|[\\d.]+dylib)"""
# Many desktops lack these small libraries. All the others are best taken from the system.
FROM_THE_SYSTEM = r"libpython|libxcb-(cursor|icccm|image|keysyms|render-util|util)\."


def is_shipped(target, source):
    target = target.replace("\\", "/")
    if "/plugins/" in target:
        return re.search(PLUG_INS, target, re.VERBOSE)
    if "/translations/" in target and target.startswith("PySide6"):
        return target.endswith("qtbase_fr.qm")
    if sys.platform == "linux" and re.match(r"(/usr)?/lib(64)?/(?!python)", source):
        return re.search(FROM_THE_SYSTEM, target)
    if "/resources/web/" in target:
        return not re.search(r"(?<!/page)\.(js|ts)$", target)
    return not target.endswith(".ts") and not re.search(UNUSED_LIBRARIES, target, re.VERBOSE)


def compiled_openskill():
    """It is compiled with mypyc, so PyInstaller sees none of its imports."""
    runtimes = [x.name.partition(".")[0] for x in metadata.files("openskill") if "__mypyc" in x.name]
    return [*collect_submodules("openskill"), *runtimes, "copy", "statistics", "uuid"]


languages = MACOS.glob("*.lproj") if sys.platform == "darwin" else ()
found = Analysis(
    [str(ROOT / "packaging" / "entry.py")],
    pathex=[str(ROOT), str(HOOKS)],
    datas=[(str(ROOT / "resources"), "qtapp/resources"), *((str(each), each.name) for each in languages)],
    hiddenimports=collect_submodules("qtapp") + collect_submodules("zeroconf") + compiled_openskill() + LATE_HOOKS,
    excludes=UNUSED_MODULES,
    optimize=2,
)
files = [entry for entry in found.binaries + found.datas if is_shipped(*entry[:2])]
scripts = [entry for entry in found.scripts if entry[0] not in LATE_HOOKS + IDLE_HOOKS]
code = PYZ(found.pure)


def program(name, **settings):
    return EXE(code, scripts, exclude_binaries=True, name=name, upx=False, **settings)


if sys.platform == "win32":
    icon = str(ICONS / "tablee.ico")
    programs = [program("Tablee", console=False, icon=icon), program("tablee-console", icon=icon)]
else:
    programs = [program("tablee", console=sys.platform != "darwin")]
folder = COLLECT(*programs, files, name="tablee", upx=False)

if sys.platform == "darwin":
    binaries = [source for _, source, kind in files if kind in ("BINARY", "EXTENSION")]
    BUNDLE(
        folder,
        name="Tablée.app",
        icon=str(ICONS / "tablee.icns"),
        bundle_identifier="org.tablee.Tablee",
        version=__version__,
        info_plist=runpy.run_path(str(MACOS / "bundle.py"))["info_plist"](binaries),
    )
