"""Child processes that never outlive us."""

import os
import signal
import sys
import threading
import time


def command_for(module: str, *arguments: object) -> list[str]:
    """Run one of our modules. `-P` keeps files in the current folder from being imported in place of libraries."""
    return [sys.executable, "-P", "-m", module, str(os.getpid()), *map(str, arguments)]


def exit_with_parent(*, with_group: bool = False) -> None:
    """Called by a child that `command_for` started. It holds even if the parent is killed outright.

    A child that leads a process group may take the group with it.
    """

    def watch(parent: int) -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        if with_group and os.getpgrp() == os.getpid():
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(1)

    threading.Thread(target=watch, args=[int(sys.argv[1])], daemon=True).start()
