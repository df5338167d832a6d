"""Starting child processes that end when their parent does."""

import os
import signal
import sys
import threading
import time


def command_for(module: str, *arguments: object) -> list[str]:
    """The command that runs a module as a child. `-P` stops files in the current folder from shadowing libraries."""
    return [sys.executable, "-P", "-m", module, str(os.getpid()), *map(str, arguments)]


def exit_with_parent(*, with_group: bool = False) -> None:
    """In a child from `command_for`: exit once the parent is gone, and with `with_group` kill the process group."""

    def watch(parent: int) -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        if with_group and os.getpgrp() == os.getpid():
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(1)

    threading.Thread(target=watch, args=[int(sys.argv[1])], daemon=True).start()
