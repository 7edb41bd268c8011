"""One call in a process of its own. A thread cannot be stopped, and a long regex in it stalls the rest."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import Generic, TypeVar, cast

from spyroom.refusal import Refusal

T = TypeVar("T")


class Apart(Generic[T]):
    """Unlike multiprocessing's, this process imports what the call needs and not the whole server."""

    def __init__(self, call: Callable[[], T]) -> None:
        self._call = pickle.dumps(call)
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False

    def run(self) -> T:
        """Blocks. Raises the call's refusal, or an OSError if the process gives no answer."""
        command = [sys.executable, "-P", "-m", __name__]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command, env=environment, stdin=pipe, stdout=pipe, stderr=pipe
        ) as self._process:
            if self._stopped:
                self._process.kill()
            answer, _ = self._process.communicate(self._call)
        if self._process.returncode:
            raise ChildProcessError(f"it ended with status {self._process.returncode}")
        outcome = pickle.loads(answer)
        if isinstance(outcome, Refusal):
            raise outcome
        return cast(T, outcome)

    def stop(self) -> None:
        """From any thread."""
        self._stopped = True
        if self._process:
            self._process.kill()


if __name__ == "__main__":
    try:
        outcome = pickle.load(sys.stdin.buffer)()
    except Refusal as refusal:
        outcome = refusal
    pickle.dump(outcome, sys.stdout.buffer)
