"""Lets the app through Windows' firewall, with an administrator's consent.

A standard account cannot answer the firewall's own question. Its refusal leaves rules that block
the program, and those win over any that allow it, so they are deleted first.
"""

import ctypes
import sys

_NETSH = "netsh advfirewall firewall"
_LAST_ERROR_CODE = 32


def can_allow() -> bool:
    """Only the installed app can: a rule for Python itself would open other programs too."""
    return sys.platform == "win32" and getattr(sys, "frozen", False)


def commands_for(program: str) -> str:
    """The arguments of `cmd.exe`. The installer runs the same."""
    delete = f'{_NETSH} delete rule name=all dir=in program="{program}"'
    return f'/c {delete} & {_NETSH} add rule name=Tablee dir=in action=allow program="{program}"'


def allow() -> bool:
    """Windows asks for an administrator's password. Returns whether it was given."""
    is_started = False
    if sys.platform == "win32":
        arguments = commands_for(sys.executable)
        code = ctypes.windll.shell32.ShellExecuteW(None, "runas", "cmd.exe", arguments, None, 0)
        is_started = code > _LAST_ERROR_CODE
    return is_started
