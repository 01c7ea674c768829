"""What `static/bridge/` does in one tab: it takes each event to Python, and performs the effects.

It works in small steps, so a test can put anything between two of them.
"""

import json
from base64 import b64encode
from collections import deque
from collections.abc import Callable, Iterator
from typing import Self

from chicago_app.bridge import Worker
from tools.pretend.region import samples
from tools.pretend.screen import Screen
from tools.pretend.stores import REFUSAL, Json, Stores

PAUSES = ("Land", "Wait", "AwaitCalm")


class Loop:
    def __init__(self, stores: Stores, fragment: str, on_write: Callable[[], None]) -> None:
        self._stores, self._on_write = stores, on_write
        self.fragment, self.language, self.is_hidden = fragment, stores.language, False
        self.screen = Screen()
        self.is_menu_open = False
        self.call: Callable[[str], str] = Worker().answer
        self.state = ""
        self.queue: deque[Json] = deque()
        # The `Ask` effects that have had no reply. A sleep that takes time is a timer instead.
        self.requests: deque[Json] = deque()
        self.timers: list[Json] = []
        # Every effect and request so far, what a screen reader was told, and each download.
        self.done: list[Json] = []
        self.said: list[str] = []
        self.downloads: list[tuple[str, str]] = []
        # By key. None is a file that cannot be read.
        self.files: dict[str, bytes | None] = {}
        # The next event of this type, or reply to such a request, is dropped as if it had crashed.
        self.crashes_on: str | None = None
        self._skip: Json = {"events": []}
        self._asked: dict[int, str] = {}
        # The outcome of the last `Begin`, as a reply.
        self._begun: Json = {}
        self._follow_ups: list[Json] = []
        self._work: Iterator[str] | None = None

    def send(self, kind: str, **fields: object) -> Self:
        self.queue.append({"type": kind, **fields})
        return self

    def effects(self, kind: str) -> list[Json]:
        return [effect for effect in self.done if effect["type"] == kind]

    def replace_worker(self) -> Self:
        self.call = Worker().answer
        return self

    def settle(self) -> Self:
        return self.run_until(lambda: not (self._work or self.queue or self.requests))

    def wait_for_timers(self) -> Self:
        self.fire_timers()
        return self.settle()

    def fire_timers(self) -> None:
        self.queue += [_reply(timer) for timer in self.timers]
        self.timers.clear()

    def run_until(self, holds: Callable[[], object]) -> Self:
        for _ in range(100_000):
            if holds():
                return self
            assert self.step() or self.answer_request() or holds(), "It stopped short of that."
        raise AssertionError("The tab never comes to rest.")

    def step(self) -> bool:
        """Goes on until Python is being asked, or the dice pause. False if it is idle."""
        if not self._work:
            if not self.queue:
                return False
            self._work = self._handle()
        if next(self._work, None) is None:
            self._work = None
        return True

    def answer_request(self) -> bool:
        if not self.requests:
            return False
        ask = self.requests.popleft()
        match ask["request"]:
            case {"type": "ReadFile", "file": key}:
                content = self.files[key]
                is_refused, value = content is None, b64encode(content or b"").decode()
                self.queue.append(_reply(ask, value, is_refused=is_refused))
            case {"type": "Begin", "request": request}:
                self._begun = self._ask_archive({**ask, "request": request})
            case {"type": "Finish"}:
                self.queue.append({**self._begun, "request": ask["number"]})
            case _:
                self.queue.append(self._ask_archive(ask))
        return True

    def _ask_archive(self, ask: Json) -> Json:
        if not self._stores.archive_works:
            return _reply(ask, is_refused=True)
        return _reply(ask, self._stores.ask_archive(ask["request"]))

    def _handle(self) -> Iterator[str]:
        event = self.queue[0]
        while True:
            world = self._world(event)
            question = json.dumps({"event": event, "state": self.state, "world": world})
            yield "asking"
            if self._crashes(event):
                lost = {"dropped_type": event["type"], "dropped_action": event.get("action", "")}
                event, self.crashes_on = {"type": "CallLost", "detail": "MemoryError", **lost}, None
                continue
            answer = json.loads(self.call(question))
            writes = any(effect["type"] == "Store" for effect in answer["effects"])
            if not writes or world["stored"] == self._world(event)["stored"]:
                break
        self.state, self._skip = answer["state"], answer["skip"]
        self.queue.popleft()
        for effect in answer["effects"]:
            self.done.append(effect["request"] if effect["type"] == "Ask" else effect)
            self._perform(effect)
            if effect["type"] in PAUSES:
                yield "pausing"
        self.queue.extendleft(reversed(self._follow_ups))
        self._follow_ups.clear()

    def _crashes(self, event: Json) -> bool:
        kind = self._asked[event["request"]] if event["type"] == "Replied" else event["type"]
        return self.crashes_on in (kind, "anything") and kind != "CallLost"

    def _world(self, event: Json) -> Json:
        stores = self._stores
        # The browser has closed it already, though it stays in the page until Python has heard.
        closed = event["name"] if event["type"] == "DialogClosed" else None
        skipped = self._skip["keys"] if event["type"] in self._skip["events"] else {}
        prefixes, unskipped = (
            tuple(skipped.get("skipped_prefixes", ())),
            skipped.get("unskipped_key"),
        )
        return {
            "now_ms": stores.now_ms,
            "minutes_east": stores.minutes_east,
            "build": "0123456789abcdef",
            "address": stores.address,
            "fragment": self.fragment,
            "stored": {
                key: text
                for key, text in stores.stored.items()
                if key == unskipped or not key.startswith(prefixes)
            },
            "language": self.language,
            **samples(self.language, stores.locale),
            "reduced_motion": stores.reduced_motion,
            "is_installed": stores.is_installed,
            "more_events": len(self.queue) > 1,
            "is_hidden": self.is_hidden,
            "has_dialog": self.is_menu_open
            or any(each.id != closed for each in self.screen.dialogs),
            "is_framed": stores.is_framed,
            **skipped,
        }

    def _perform(self, effect: Json) -> None:
        stores = self._stores
        match effect:
            case {"type": "Draw"}:
                self.screen.draw(effect)
            case {"type": "Say", "text": text}:
                self.said.append(text)
            case {"type": "ClearAnnouncements"}:
                self.said.clear()
            case {"type": "Land" | "Animate" | "Focus" | "ScrollTo", "selector": selector}:
                assert self.screen.all(selector), f"{effect} finds nothing on the screen."
            case {"type": "Launch", "moves": moves}:
                for move in moves:
                    self._perform(move)
            case {"type": "Send", "event": event}:
                self._follow_ups.append(event)
            case {"type": "CancelThrow"}:
                self.queue = deque(each for each in self.queue if each["type"] != "Thrown")
            case {"type": "Ask"}:
                self._take_request(effect)
            case {"type": "Store", "key": "preview", "text": text}:
                stores.preview = json.loads(text)
            case {"type": "Store", "key": key, "text": text, "needs": needs}:
                if stores.refuses(key) or (needs and needs not in stores.stored):
                    if not effect["is_held"]:
                        write = {name: effect[name] for name in ("key", "text", "spare", "needs")}
                        self._follow_ups.append({"type": "StoreRefused", **write})
                elif stores.stored.get(key) != text:
                    stores.stored[key] = text
                    self._on_write()
            case {"type": "Forget", "key": key}:
                stores.stored.pop(key, None)
            case {"type": "Write", "file": key, "text": text, "afresh": afresh}:
                self.files[key] = (b"" if afresh else self.files[key] or b"") + text.encode()
            case {"type": "Download", "file": key, "name": name}:
                self.downloads.append((name, (self.files[key] or b"").decode()))
            case {"type": "SetFragment", "fragment": fragment}:
                self.fragment = fragment

    def _take_request(self, ask: Json) -> None:
        self._asked[ask["number"]] = ask["request"]["type"]
        match ask["request"]:
            case {"type": "DrawSeed"}:
                self._follow_ups.append(_reply(ask, self._stores.draw_seed()))
            case {"type": "Sleep", "ms": 0}:
                self.queue.append(_reply(ask))
            case {"type": "Begin", "request": request}:
                self.done.append(request)
                self.queue.append(_reply(ask))
                self.requests.append(ask)
            case {"type": "Sleep"}:
                self.timers.append(ask)
            case _:
                self.requests.append(ask)


def _reply(ask: Json, value: object = None, *, is_refused: bool = False) -> Json:
    outcome = {"failure": REFUSAL} if is_refused else {"value": value}
    return {"type": "Replied", "request": ask["number"], **outcome}
