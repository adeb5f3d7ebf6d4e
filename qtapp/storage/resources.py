"""Finds the files under `resources/`."""

from pathlib import Path

# A wheel holds them inside the package and a checkout beside it, where importlib would not look.
_PACKAGE = Path(__file__).parent.parent
_ROOT = next(
    (folder for base in (_PACKAGE, _PACKAGE.parent) if (folder := base / "resources").is_dir()),
    _PACKAGE / "resources",
)


def resource_path(name: str) -> Path:
    return _ROOT / name
