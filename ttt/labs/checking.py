"""Calling a learner's function under guard, and wording whatever goes wrong."""

import copy
import math
import re
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from ttt import classic, ultimate
from ttt.drawing import Scene
from ttt.labs import host, slips
from ttt.labs.answers import as_code
from ttt.labs.diagnosis import cause_of_failure
from ttt.labs.limits import MEGABYTES, TOTAL_SECONDS, Guard, Stop, TimeLimitError, TotalTimeError
from ttt.labs.report import Report
from ttt.labs.streams import Printed, input_refused, is_refusal
from ttt.labs.task import Ask, LabTask, MistakeError, Picture
from ttt.locale import Message, message, say
from ttt.ultimate.matches import seeded

T = TypeVar("T")

_MOST_ITEMS = 1000
_OURS = (str(Path(__file__).parents[1]), str(Path(traceback.__file__).parent), "<frozen")
_NOT_THE_LEARNERS = re.compile(f"^(?:{'|'.join(map(re.escape, _OURS))})|site-packages")
_SECONDS_FOR_A_COPY, _SECONDS_FOR_AN_ENDLESS_COPY = 5, 0.05
# Each of these guesses at a cause from the answer alone, so it gives way to a cause that is found.
_GUESSES = (
    *("lab.no_return", "lab.returns_none", "lab.never_none", "lab.always_none"),
    *("lab.from_zero", "lab_rules.own_block", "lab_rules.line_first", "lab_proof.for_x"),
    *("lab_player.stopped_early", "lab_player.half_for_draw", "lab_player.whose_points"),
)


class FailedError(Exception):
    """A function has failed, and `report` says how."""

    def __init__(self, report: Report) -> None:
        super().__init__(repr(report))
        self.report = report


def run_check(
    task: LabTask,
    function: Callable[..., object],
    new_guard: Callable[[], Guard],
    seconds: float = math.inf,
) -> Report:
    """Try the task's cases in order, until one fails or `seconds` have passed."""

    def try_all(ask: Ask) -> None:
        for case in task.cases():
            caller.cases = [case]
            task.judge(ask, case)

    # A cache may hold answers from before the learner mended a function that this one calls.
    getattr(function, "cache_clear", lambda: None)()
    caller = Caller(task, function, new_guard, task.name, seconds)
    try:
        with seeded(0):
            caller.run(try_all)
    except FailedError as failure:
        return failure.report
    lines: tuple[str, ...] = (say("lab.passed", name=task.name, n=caller.calls),)
    if caller.changes_argument:
        lines += (say("lab.changes_argument"),)
    return Report(task=task.name, passed=True, lines=lines)


class Caller:
    """A learner's function, and the latest call of it."""

    def __init__(
        self,
        task: LabTask,
        function: Callable[..., object],
        new_guard: Callable[[], Guard],
        name: str = "",
        seconds: float = math.inf,
    ) -> None:
        self._task, self._function, self._new_guard = task, function, new_guard
        self.name = name or str(getattr(function, "__name__", task.name))
        self.calls = 0
        self.changes_argument = False
        self.cases: list[object] = []
        """The case that a check is judging. A game has none."""
        self._seconds, self._deadline = seconds, time.monotonic() + seconds
        self._arguments: tuple[Any, ...] = ()
        self._answer: list[object] = []  # empty until the call returns
        self._printed = Printed()

    def run(self, work: Callable[[Ask], T]) -> T:
        """Run `work`, which calls the function through `Ask`. Any failure is a `FailedError`."""
        guard = self._new_guard()
        slow = message("lab.slow", seconds=math.ceil(min(TOTAL_SECONDS, self._seconds)))
        try:
            with redirect_stdout(self._printed), input_refused():
                return guard.run(lambda: work(lambda *arguments: self._ask(guard, arguments)))
        except MistakeError as mistake:
            raise self._failure(mistake) from None
        except TimeLimitError:
            seconds = math.ceil(self._task.seconds(*self._arguments))
            why = (
                slow
                if time.monotonic() > self._deadline
                else message("lab.endless", seconds=seconds)
            )
        except TotalTimeError:
            why = slow
        except MemoryError:
            why = message("lab.memory", megabytes=MEGABYTES)
        raise self._failure(MistakeError(why), stopped=True)

    def _ask(self, guard: Guard, arguments: tuple[Any, ...]) -> object:
        self.calls += 1
        self._arguments, self._answer, self._printed.text = arguments, [], ""
        if (left := self._deadline - time.monotonic()) < 0:
            raise TotalTimeError
        guard.allow(min(self._task.seconds(*arguments), left))
        given = tuple(copy.copy(x) if type(x) is list else x for x in arguments)
        try:
            answer = self._function(*given)
            if isinstance(answer, Iterator):
                answer = list(islice(answer, _MOST_ITEMS))
        except (MistakeError, MemoryError, Stop):
            raise
        except BaseException as error:
            if is_refusal(error):
                raise MistakeError(message("lab.input")) from None
            raise self._crash(error) from None
        finally:
            self.changes_argument |= given != arguments
        guard.allow(math.inf)
        self._answer = [answer]
        if answer is None and not self._task.may_give_none:
            raise MistakeError(slips.about_none(self._function))
        return answer

    def _crash(self, error: BaseException) -> Exception:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if not _NOT_THE_LEARNERS.search(frame.filename)]
        if isinstance(error, NotImplementedError):
            if own and own[-1].name != own[0].name:
                return MistakeError(message("lab.needs", other=own[-1].name))
            if self.calls == 1 and slips.is_stub(self._function):
                advice = say("lab_page.replace_stub" if host.is_page() else "lab.replace_stub")
                lines = say("lab.unwritten", name=self.name), advice
                report = Report(task=self._task.name, passed=False, lines=lines, attempted=False)
                return FailedError(report)
            return MistakeError(message("lab.stub_left"))
        if isinstance(error, RecursionError):
            return MistakeError(message("lab.recursion"))
        if isinstance(error, TypeError) and len(frames) == 1:
            return MistakeError(message("lab.arguments", heading=self._task.heading))
        text = traceback.format_exception_only(error)[0].strip().removeprefix("ttt.errors.")[:300]
        why = [message("lab.error", error=text)]
        if own and own[-1].line:
            names = [frame.name for frame in own if frame.name.isidentifier()] or [self.name]
            key = "lab.error_line" if names[-1] == names[0] else "lab.error_line_of"
            why.append(message(key, line=own[-1].line[:200], other=names[-1]))
        return MistakeError(*why, *slips.about_error(text))

    def _failure(self, mistake: MistakeError, *, stopped: bool = False) -> FailedError:
        games = [x for x in self._arguments if isinstance(x, classic.Game | ultimate.Game)]
        arguments = ["game" if x in games else as_code(x) for x in self._arguments]
        call = f"{self.name}({', '.join(arguments)})"
        lines: list[Message] = [message("lab.failed", name=self.name)]
        if self._answer:
            lines.append(message("lab.gave", call=call, answer=as_code(self._answer[0])))
        else:
            lines.append(message("lab.gave_nothing", call=call))
        why = self._with_cause(mistake.why, stopped=stopped)
        lines += why
        lines += slips.about_source(self._function)
        if self.changes_argument:
            lines.append(message("lab.changes_argument"))
        for game in games:  # The position comes after the reason, since its record can be long.
            key = "lab.final_position" if game.result else "lab.position"
            module = "classic." if isinstance(game, classic.Game) else ""  # as the labs import them
            lines.append(message(key, player=game.turn, game=module + repr(game).replace("'", '"')))
        if printed := self._printed.text.rstrip():
            is_instead = bool(self._answer) and self._answer[0] is None
            lines.append(message("lab.printed_instead" if is_instead else "lab.printed"))
        report = Report(
            task=self._task.name,
            passed=False,
            lines=tuple(map(str, lines)),
            picture=self._picture(mistake.point) if self._arguments else None,
            printed=printed,
            reason=" ".join(map(str, why)),
            stopped=stopped,
        )
        return FailedError(report)

    def _with_cause(self, why: tuple[Message, ...], *, stopped: bool) -> list[Message]:
        task = self._task
        if stopped:
            task = replace(task, seconds=lambda *_: _SECONDS_FOR_AN_ENDLESS_COPY)

        def passes(cases: Callable[[], Iterable[object]], altered: Callable[..., object]) -> bool:
            caller = Caller(task, altered, self._new_guard, seconds=_SECONDS_FOR_A_COPY)
            try:
                caller.run(lambda ask: [task.judge(ask, case) for case in cases()])
            except FailedError:
                return False
            return True

        trials = partial(passes, lambda: self.cases), partial(passes, task.cases)
        cause = cause_of_failure(self._function, *trials) if self.cases else []
        rest = (one for one in why if not cause or (one.key not in _GUESSES and one not in cause))
        return [*rest, *cause]

    def _picture(self, point: Scene) -> Picture:
        layout, scene = self._task.picture(*self._arguments)
        strokes = [*scene.get("strokes", ()), *point.get("strokes", ())]
        return Picture(layout, {**scene, **point, "strokes": strokes})
