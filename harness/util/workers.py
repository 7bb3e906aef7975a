"""A pool of threads that Ctrl-C stops."""

import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

# Only the main thread hears Ctrl-C. It sets this, and every other thread's wait ends in KeyboardInterrupt too.
interrupted = threading.Event()


class Workers(ThreadPoolExecutor):
    """A pool whose work is stopped, not waited for, when its block ends in an exception."""

    def __exit__(self, error_type: object, *_: object) -> Literal[False]:
        if error_type is None:
            self.shutdown()
        elif interrupted.is_set():
            # Whoever set it clears it, once their own threads have stopped.
            self.shutdown(cancel_futures=True)
        else:
            self._interrupt_and_shut_down()
        return False

    def _interrupt_and_shut_down(self) -> None:
        interrupted.set()
        try:
            self.shutdown(cancel_futures=True)
        finally:
            interrupted.clear()
