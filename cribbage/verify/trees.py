"""A process with all that it starts, which can be ended even after the process itself has gone."""

import ctypes
import os
import signal
import sys
from contextlib import suppress

_SET_QUOTA_AND_TERMINATE = 0x0100 | 0x0001


class ProcessGroup:
    """On POSIX. The process must have been started in a session of its own."""

    def __init__(self, pid: int) -> None:
        self._pid = pid

    def kill(self) -> None:
        with suppress(OSError):  # Nothing is left of it.
            os.killpg(self._pid, signal.SIGKILL)


class Job:
    """On Windows, where `taskkill /T` finds a process's children only while it lives."""

    def __init__(self, pid: int) -> None:
        self._api = api = _kernel32()
        self._handle = ctypes.c_void_p(api.CreateJobObjectW(None, None))
        process = ctypes.c_void_p(api.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
        api.AssignProcessToJobObject(self._handle, process)
        api.CloseHandle(process)

    def kill(self) -> None:
        handle, self._handle = self._handle, ctypes.c_void_p()
        if handle:
            self._api.TerminateJobObject(handle, 1)
            self._api.CloseHandle(handle)


def tree_of(pid: int) -> ProcessGroup | Job:
    return Job(pid) if sys.platform == "win32" else ProcessGroup(pid)


def _kernel32() -> ctypes.CDLL:
    api: ctypes.CDLL = ctypes.WinDLL("kernel32")  # type: ignore[attr-defined, unused-ignore]
    # A handle is as wide as a pointer, and ctypes would cut it down to an int.
    api.CreateJobObjectW.restype = api.OpenProcess.restype = ctypes.c_void_p
    return api
