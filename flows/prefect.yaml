# Deploys the flow to a work pool. docs/operating.md gives the commands.
name: cardledger

# cardledger is installed where the worker runs, so there is no code to fetch, and any folder will do.
pull:
  - prefect.deployments.steps.set_working_directory:
      directory: /

deployments:
  - name: daily
    entrypoint: extract.flows.ingest.ingest
    parameters:
      workspace: "{{ $CARDLEDGER_WORKSPACE }}"  # as it is when deploying; or give --param workspace=DIR
    schedules:
      - cron: "0 6 * * *"
        timezone: UTC
    concurrency_limit:
      limit: 1
      collision_strategy: CANCEL_NEW
    work_pool:
      name: cardledger
      job_variables:
        env:
          PREFECT_LOGGING_EXTRA_LOGGERS: extract
