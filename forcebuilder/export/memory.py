"""Gives the memory that has been freed back to the system."""

import ctypes
import platform

_M_ARENA_MAX = -8


def share_freed_memory() -> None:
    """Has new threads use the memory that others have freed, which glibc would not."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def release_freed_memory() -> None:
    """glibc keeps what each thread frees for that thread, so each held a large sheet's worth."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
