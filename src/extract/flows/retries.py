"""Which failures of a task are worth another try."""

from collections.abc import Callable
from typing import Any

from prefect import State


def retry_on(transient: type[Exception]) -> Callable[[Any, Any, State[Any]], bool]:
    """A task's `retry_condition_fn` that holds only for this kind of error."""
    return lambda _task, _run, state: isinstance(state.data, transient)
