"""The child process that reads editions, one after another: each from stdin, when its parent says so on a socket."""

import gc
import pickle
import sys
from contextlib import suppress
from multiprocessing.connection import Connection

from extract.domain.catalogue import Catalogue
from extract.domain.errors import UnreadableError
from extract.runtime.child_processes import exit_with_parent


def main(parent: Connection) -> None:
    gc.disable()  # loading makes no garbage
    from extract.pipeline import read_edition  # only now: on a busy machine this takes us many seconds

    gc.freeze()
    gc.enable()
    parent.send("ready")
    catalogue: Catalogue
    while parent.recv():
        with open(sys.stdin.fileno(), "rb", closefd=False) as question:
            question.seek(0)
            data, new_catalogue, known = pickle.load(question)
        if new_catalogue:
            catalogue = new_catalogue
        try:
            parent.send(read_edition(data, catalogue, known).model_dump_json())
        except UnreadableError as error:
            parent.send(UnreadableError(str(error)))


if __name__ == "__main__":
    exit_with_parent()
    with suppress(EOFError, ConnectionError):
        main(Connection(int(sys.argv[2])))
