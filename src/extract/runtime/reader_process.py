"""The child process that reads one edition: arguments on stdin, and the extraction or the refusal on stdout."""

import os
import pickle
import sys

from extract.domain.errors import UnreadableError
from extract.runtime.child_processes import exit_with_parent

REFUSED = 65


def main() -> int:
    exit_with_parent()
    from extract.pipeline import read_edition  # only now: on a busy machine this takes us many seconds

    with os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace") as answer:
        os.dup2(2, 1)  # PDF libraries print to stdout
        try:
            answer.write(read_edition(*pickle.load(sys.stdin.buffer)).model_dump_json())
        except UnreadableError as error:
            answer.write(str(error))
            return REFUSED
    return 0


if __name__ == "__main__":
    sys.exit(main())
