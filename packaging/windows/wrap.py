"""Wraps the frozen app in an NSIS installer."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path


def wrap(root: Path, version: str) -> Iterator[Path]:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not makensis:
        raise SystemExit("The installer needs NSIS: winget install NSIS.NSIS")
    installer = root / "dist" / f"Tablee-{version}-setup.exe"
    values = {"VERSION": version, "BUILD": root / "build", "OUTPUT": installer}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = Path(__file__).with_name("installer.nsi")
    subprocess.run([makensis, "-V2", "-INPUTCHARSET", "UTF8", *defines, script], check=True)
    yield installer
