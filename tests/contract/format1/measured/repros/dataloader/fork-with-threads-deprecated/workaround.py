import threading
import warnings

import torch

if __name__ == "__main__":
    warnings.simplefilter("default", DeprecationWarning)  # As test runners do.

    # A background thread, like those of progress bars, loggers and torch's own thread pool.
    threading.Thread(target=threading.Event().wait, daemon=True).start()

    batches = list(
        torch.utils.data.DataLoader([1, 2], batch_size=2, num_workers=1, multiprocessing_context="forkserver")
    )
    assert batches[0].tolist() == [1, 2]
