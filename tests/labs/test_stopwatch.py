"""The stopwatch on an imaginary computer, which shares one core among all that want to run."""

import pytest

from ttt.labs import stopwatch
from ttt.labs.stopwatch import Stopwatch


class Computer:
    def __init__(self, others, wanted):
        self.others, self.wanted = others, wanted
        self.clock = self.watcher = self.code = 0.0

    def monotonic(self):
        return self.clock

    def thread_time(self):
        self.watcher += 0.001
        self.pass_time(0.001 * (self.others + 2), running=self.others + 2)
        return self.watcher

    def pass_time(self, seconds, running):
        self.clock += seconds
        self.code += seconds * min(self.wanted, 1 / running)


def watched(monkeypatch, computer, seconds):
    monkeypatch.setattr(stopwatch, "time", computer)
    watch = Stopwatch(lambda: computer.code)
    while computer.clock < seconds:
        computer.pass_time(0.1, running=computer.others + 1)
        watch.look()
    return watch


@pytest.mark.parametrize("others", [0, 3, 20, 200])
def test_code_that_is_kept_from_running_is_not_taken_to_wait(monkeypatch, others):
    watch = watched(monkeypatch, Computer(others, wanted=1), 300)
    assert watch.waited == 0
    assert watch.worked == pytest.approx(300 / (others + 1), rel=0.05)


@pytest.mark.parametrize("others", [0, 3, 20])
@pytest.mark.parametrize("wanted", [0, 0.005], ids=["asleep", "polling"])
def test_waiting_counts_the_same_under_any_load(monkeypatch, others, wanted):
    watch = watched(monkeypatch, Computer(others, wanted), 300)
    assert watch.waited == pytest.approx(300, rel=0.05)
