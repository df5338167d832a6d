"""The child process that is a temporary Prefect server, on a listening socket that it inherits."""

import gc
import sys

import uvicorn

from extract.runtime.child_processes import exit_with_parent

if __name__ == "__main__":
    exit_with_parent()
    gc.set_threshold(100_000)  # at the usual rate, collecting is half the cost of loading Prefect
    uvicorn.run("prefect.server.api.server:create_app", factory=True, fd=int(sys.argv[2]), log_level="error")
