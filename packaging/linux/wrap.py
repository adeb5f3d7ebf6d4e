"""Wraps the frozen app as a portable archive and, where there is dpkg, as a .deb."""

import os
import platform
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent
NAME = "org.tablee.Tablee"
CONTROL = """\
Package: tablee
Version: {version}
Architecture: {architecture}
Maintainer: The Tablée project
Section: games
Priority: optional
Installed-Size: {size}
Depends: {depends}
Recommends: {recommends}
Description: Rummikub and Quatr'Opérations, a box of number games
 Play against the computer, or with other people around one screen,
 in French or English.
"""


def wrap(root: Path, version: str) -> Iterator[Path]:
    app, dist = root / "build" / "app" / "tablee", root / "dist"
    archive = dist / f"tablee-{version}-linux-{platform.machine()}.tar.gz"
    _output("tar", "--owner=0", "--group=0", "-C", str(app.parent), "-czf", str(archive), app.name)
    yield archive
    if not shutil.which("dpkg-deb"):
        print("There is no dpkg-deb here, so no .deb is made.")
        return
    tree = root / "build" / "deb"
    shutil.rmtree(tree, ignore_errors=True)
    _fill(tree, app, root)
    architecture = _output("dpkg", "--print-architecture").strip()
    depends, recommends = _dependencies(app)
    size = _output("du", "-sk", str(tree)).split()[0]
    (tree / "DEBIAN").mkdir()
    control = CONTROL.format(
        version=version,
        architecture=architecture,
        size=size,
        depends=depends,
        recommends=recommends,
    )
    (tree / "DEBIAN" / "control").write_text(control, encoding="utf-8")
    deb = dist / f"tablee_{version}_{architecture}.deb"
    _output("chmod", "-R", "u=rwX,go=rX", str(tree))
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build", str(tree), str(deb))
    yield deb


def _fill(tree: Path, app: Path, root: Path) -> None:
    shutil.copytree(app, tree / "usr/lib/tablee", symlinks=True)
    files = {
        f"applications/{NAME}.desktop": HERE / f"{NAME}.desktop",
        f"metainfo/{NAME}.metainfo.xml": HERE / f"{NAME}.metainfo.xml",
        f"mime/packages/{NAME}.xml": HERE / "mime.xml",
        f"icons/hicolor/scalable/apps/{NAME}.svg": root / "resources/art/icon.svg",
        "doc/tablee/copyright": root / "LICENSE",
    }
    for icon in (root / "build/icons").glob("*.png"):
        files[f"icons/hicolor/{icon.stem}x{icon.stem}/apps/{NAME}.png"] = icon
    for name, source in files.items():
        (tree / "usr/share" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, tree / "usr/share" / name)
    # AppStream wants its screenshots on the web, and only a published repository has an address.
    if repository := os.environ.get("GITHUB_REPOSITORY"):
        pictures = f"https://raw.githubusercontent.com/{repository}/{os.environ['GITHUB_SHA']}/docs"
        about = tree / f"usr/share/metainfo/{NAME}.metainfo.xml"
        about.write_bytes(about.read_bytes().replace(b"https://example.org", pictures.encode()))
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/tablee").symlink_to("../lib/tablee/tablee")


_FOR_TLS = "libssl3", "ca-certificates"
"""Qt loads OpenSSL only when it meets a server, so no file names it."""


def _dependencies(app: Path) -> tuple[str, str]:
    """The packages of the libraries that the app links and does not hold. Sound is optional."""
    files = [path for path in app.rglob("*") if path.is_file()]
    held = {path.name for path in files}
    known = dict(re.findall(r"\s(\S+) \(.*\) => (\S+)", _output("/sbin/ldconfig", "-p")))
    needed: dict[bool, set[str]] = {False: set(), True: set()}
    for path in (each for each in files if ".so" in each.name or each.name == "tablee"):
        for library in (
            set(re.findall(r"NEEDED\s+(\S+)", _output("objdump", "-p", str(path)))) - held
        ):
            if library not in known:
                raise SystemExit(f"{path.name} needs {library}: install it, and build again.")
            is_for_sound = re.search("Multimedia|TextToSpeech|texttospeech", path.name)
            needed[bool(is_for_sound)].add(_package_of(Path(known[library])))
    glibc = f"libc6 (>= {platform.libc_ver()[1]})"
    depends = sorted(
        needed[False] - {"libc6"} | {glibc, "fontconfig-config", "xkb-data", *_FOR_TLS}
    )
    return ", ".join(depends), ", ".join(sorted(needed[True] - needed[False]))


def _package_of(library: Path) -> str:
    return _output("dpkg", "-S", f"*/{library.parent.name}/{library.name}").split(":")[0]


def _output(*command: str) -> str:
    return subprocess.check_output(command, text=True)
