import asyncio

import pytest

from ttt.classroom.labs import kernel as kernels
from ttt.classroom.labs.kernel import Kernel, KernelLostError

IGNORES_INTERRUPTS = "import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\nwhile True: pass"
FILLS_THE_MEMORY = "import time\nkept = b'x' * 300_000_000\ntime.sleep(60)"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "seconds", "why"),
    [(IGNORES_INTERRUPTS, 1, "still running after 1 s"), (FILLS_THE_MEMORY, 60, "over 250 MB")],
    ids=["time", "memory"],
)
def test_a_kernel_past_its_limit_is_killed_and_leaves_no_folder(monkeypatch, code, seconds, why):
    monkeypatch.setattr(kernels, "GRACE_SECONDS", 0.5)
    monkeypatch.setattr(kernels, "MEGABYTES", 250)
    kernel = Kernel()

    async def run():
        try:
            await kernel.start()
            await kernel.run(code, seconds)
        finally:
            await kernel.close()

    with pytest.raises(KernelLostError, match=why):
        asyncio.run(run())
    assert not kernel.folder.exists()
