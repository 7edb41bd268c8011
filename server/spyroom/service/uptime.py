"""Seconds that pass whatever the date is set to."""

import sys
import time
from collections.abc import Callable
from functools import partial

# Unlike `time.monotonic` on Linux and macOS, these count a laptop's sleep.
uptime: Callable[[], float] = time.monotonic
if sys.platform == "linux":
    uptime = partial(time.clock_gettime, time.CLOCK_BOOTTIME)
elif sys.platform == "darwin":
    uptime = partial(time.clock_gettime, time.CLOCK_MONOTONIC)
