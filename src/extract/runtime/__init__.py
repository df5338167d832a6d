"""Child processes and their limits, the Prefect server, the schedule, and what a run reports."""
