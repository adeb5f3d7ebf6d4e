#!/usr/bin/env python3
"""Opens Tablée from a clone: `python3 run.py [ARGUMENT...]`; or `test`, or `package`."""

import ctypes
import os
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
HEADLESS = {"solve", "check", "arena", "replay", "review", "--help", "-h", "--version"}
# What Qt links on Linux and its wheels leave out, as library:package by Debian's names.
QT_NEEDS = """GL.so.1:libgl1 EGL.so.1:libegl1 fontconfig.so.1:libfontconfig1 dbus-1.so.3:libdbus-1-3
    glib-2.0.so.0:libglib2.0-0 xkbcommon.so.0:libxkbcommon0"""
WINDOW_NEEDS = """xcb-cursor.so.0:libxcb-cursor0 xcb-icccm.so.4:libxcb-icccm4
    xcb-keysyms.so.1:libxcb-keysyms1 xcb-shape.so.0:libxcb-shape0 xcb-randr.so.0:libxcb-randr0
    xkbcommon-x11.so.0:libxkbcommon-x11-0 X11-xcb.so.1:libx11-xcb1"""
# The app runs without these, but the package must know what it links.
PACKAGE_NEEDS = """pulse.so.0:libpulse0 va.so.2:libva2 va-drm.so.2:libva-drm2
    speechd.so.2:libspeechd2
    wayland-client.so.0:libwayland-client0 wayland-cursor.so.0:libwayland-cursor0"""
NO_QT = """Tablée needs Qt, which is not made for this system. It needs one of these, 64-bit:
  Windows 10 or later
  macOS 12 or later (14 with Python 3.14 or later)
  Debian 12, Ubuntu 22.04, or another Linux with glibc 2.34 or later
  Raspberry Pi OS 12 or later (13 with Python 3.14 or later)"""


def loads(library: str) -> bool:
    try:
        return bool(ctypes.CDLL(library))
    except OSError:
        return False


def install(packages: dict[str, str]) -> None:
    """Install system packages, given by what they provide, or say how and stop."""
    if shutil.which("apt-get"):
        commands = [["apt-get", "update"], ["apt-get", "install", "-y", *packages.values()]]
    elif tool := next(filter(shutil.which, ("dnf", "zypper")), None):
        commands = [[tool, "install", "-y", *packages]]
    else:
        sys.exit(f"Tablée needs these, from your system's packages: {' '.join(packages)}")
    if os.geteuid() == 0:
        print(f"Installing system packages: {shlex.join(commands[-1])}", file=sys.stderr)
        if [subprocess.call(command, stdout=sys.stderr) for command in commands][-1] == 0:
            return
    wanted = " && ".join(f"sudo {shlex.join(command)}" for command in commands)
    sys.exit(f"Tablée needs some system packages. Run this, then try again:\n  {wanted}")


def find_uv() -> str:
    folders = [os.environ.get("PATH", ""), str(TOOLS / "bin"), str(TOOLS / "Scripts")]
    if not shutil.which("uv", path=os.pathsep.join(folders)):
        print(f"Getting uv, into {TOOLS}", file=sys.stderr)
        if not find_spec("ensurepip"):
            install({"python3-pip": "python3-venv"})
        python = TOOLS / ("Scripts" if os.name == "nt" else "bin") / "python"
        subprocess.call([sys.executable, "-m", "venv", TOOLS], stdout=sys.stderr)
        subprocess.call([python, "-m", "pip", "install", "--quiet", "uv"], stdout=sys.stderr)
    return shutil.which("uv", path=os.pathsep.join(folders)) or sys.exit("Could not get uv.")


def check_qt_fits(uv: str) -> None:
    plan = [uv, "sync", "--dry-run", "--frozen", "--no-dev", "--project", str(ROOT)]
    words = subprocess.run(plan, capture_output=True).stderr.split()
    if b"wheel for the current platform" in b" ".join(words):
        sys.exit(NO_QT)


def main(arguments: list[str]) -> int:
    is_test, is_package = arguments[:1] == ["test"], arguments == ["package"]
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform == "linux" and not HEADLESS.intersection(arguments):
        needs = QT_NEEDS + " " + (WINDOW_NEEDS if has_display or shutil.which("Xvfb") else "")
        needs += f" {WINDOW_NEEDS} {PACKAGE_NEEDS}" if is_package else ""
        pairs = (f"lib{need}".split(":") for need in needs.split())
        if missing := {f"{name}()(64bit)": package for name, package in pairs if not loads(name)}:
            install(missing)
    command = (
        ["pytest", "-nauto", *arguments[1:]] if is_test else ["--no-dev", "tablee", *arguments]
    )
    if is_package:
        command = ["--group", "package", "python", str(ROOT / "packaging" / "build.py")]
    uv = [find_uv(), "run", "--quiet", "--frozen", "--project", str(ROOT), *command]
    check_qt_fits(uv[0])
    if is_test:
        os.chdir(ROOT)
    return subprocess.call(uv) if os.name == "nt" else os.execv(uv[0], uv)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
