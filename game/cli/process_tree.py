"""A child process that can be killed together with all that it has started."""

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Mapping

_PIPE = subprocess.PIPE

if sys.platform == "win32":
    import ctypes
    import struct
    import weakref
    from ctypes.wintypes import HANDLE

    _kernel = ctypes.WinDLL("kernel32")
    _SUSPENDED, _EXTENDED_LIMITS, _KILL_ON_CLOSE = 0x4, 9, 0x2000

    class ProcessTree(subprocess.Popen[bytes]):
        """In a job, which Windows also ends if this process is killed."""

        def __init__(self, command: str, stderr: int | None, env: Mapping[str, str]) -> None:
            # Suspended until it is in the job, or it might start a child outside.
            super().__init__(
                command, stdin=_PIPE, stdout=_PIPE, stderr=stderr, env=env, creationflags=_SUSPENDED
            )
            job = HANDLE(_kernel.CreateJobObjectW(None, None))
            process = HANDLE(self._handle)  # type: ignore[attr-defined]
            limits = struct.pack("16xI28x12P", _KILL_ON_CLOSE, *[0] * 12)
            _kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits))
            _kernel.AssignProcessToJobObject(job, process)
            ctypes.WinDLL("ntdll").NtResumeProcess(process)
            self._close_job = weakref.finalize(self, _kernel.CloseHandle, job)

        def kill(self) -> None:
            self._close_job()
            super().kill()

else:

    class ProcessTree(subprocess.Popen[bytes]):
        def __init__(self, command: str, stderr: int | None, env: Mapping[str, str]) -> None:
            super().__init__(
                shlex.split(command),
                stdin=_PIPE,
                stdout=_PIPE,
                stderr=stderr,
                env=env,
                start_new_session=True,
            )

        def kill(self) -> None:
            os.killpg(self.pid, signal.SIGKILL)
