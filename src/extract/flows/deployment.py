"""The child process that deploys the flow for one workspace, and starts each run when it is due."""

import sys
from pathlib import Path

from prefect.client.schemas.objects import ConcurrencyLimitConfig, ConcurrencyLimitStrategy
from prefect.types.entrypoint import EntrypointType

from extract.domain.digest import digest
from extract.domain.names import slug
from extract.flows.ingest import ingest
from extract.runtime.child_processes import exit_with_parent


def main(workspace: str, cron: str) -> None:
    ingest.serve(
        name=f"{slug(Path(workspace).name)}-{digest(workspace)[:6]}",  # several workspaces may share a server
        cron=cron,
        parameters={"workspace": workspace},
        global_limit=ConcurrencyLimitConfig(limit=1, collision_strategy=ConcurrencyLimitStrategy.CANCEL_NEW),
        entrypoint_type=EntrypointType.MODULE_PATH,
        print_starting_message=False,
    )


if __name__ == "__main__":
    exit_with_parent(with_group=True)
    main(*sys.argv[2:])
