"""A pretend browser: it does the bridge's job in plain Python, so the app is tested with no page.

A tab works in small steps, and a test can put anything between two of them.
"""

import json
from base64 import b64encode
from collections import deque
from hashlib import sha256

from chicago_app import bridge
from tests.app.screen import Screen

ADDRESS = "https://example.org/chicago/"
# 2026-12-25T20:15:00Z
NOW_MS = 1_798_229_700_000
PAUSES = ("Land", "Wait", "AwaitCalm")
REPLIES = {
    "WriteArchive": "ArchiveWritten",
    "ReadArchive": "ArchiveRead",
    "ClearArchive": "ArchiveCleared",
    "ReadFile": "FileRead",
}
REFUSAL = "SecurityError: Access is denied"


class Browser:
    """What tabs share."""

    def __init__(self, *games):
        self.seeds = [game["seed"] for game in games]
        self.drawn = []
        self.stored = {}
        self.preview = None
        # Entries as JSON text, by seed.
        self.archive = {}
        self.refuses = lambda key: False
        self.archive_works = True
        self.now_ms = NOW_MS
        self.minutes_east = 0
        self.language = "en"
        self.reduced_motion = False
        self.is_installed = self.is_framed = False
        self.tabs = []

    def open(self, fragment="", *, settled=True):
        tab = Tab(self, fragment)
        self.tabs.append(tab)
        tab.send("Navigated")
        return tab.settle() if settled else tab

    def block_storage(self):
        self.refuses, self.archive_works = lambda key: True, False

    def put_in_archive(self, *entries):
        self.archive |= {entry["record"]["seed"]: json.dumps(entry) for entry in entries}

    @property
    def saved(self):
        return json.loads(self.stored["game"])

    @property
    def archived(self):
        """Rolls, by seed."""
        return {seed: json.loads(text)["record"]["rolled"] for seed, text in self.archive.items()}

    def draw_seed(self):
        made_up = sha256(str(len(self.drawn)).encode()).hexdigest()[:32]
        self.drawn.append(self.seeds.pop(0) if self.seeds else made_up)
        return self.drawn[-1]


class Tab:
    def __init__(self, browser, fragment):
        self.browser, self.fragment = browser, fragment
        self.language = browser.language
        self.screen = Screen()
        self.state, self.skip = "", {}
        self.queue, self.requests, self.timers = deque(), deque(), []
        # Every effect, and every download as its name and text.
        self.done, self.downloads = [], []
        self.said, self.files, self.chosen = [], [b""], [None]
        self.call = bridge.call
        self.hears_other_tabs = True
        self.is_hidden = False
        # The next event of this type is dropped, as if it had crashed Python each time.
        self.crashes_on = None
        self._follow_ups, self._work = [], None

    # What a player does

    def click(self, action, value=None):
        return self.press(action, value).settle()

    def press(self, action, value=None, **fields):
        """Clicks a control that is on the screen, and goes no further."""
        control = self.screen.control(action, value)
        if action in ("roll", "next") and self.is_rolling:
            return self
        if "data-throws" in control:
            return self.send("Thrown", seat=int(control["data-throws"]))
        value = control.get("value") or ""
        fields["outside_dialog"] = not self.screen.all(f'dialog [data-action="{action}"]')
        return self.send(
            "Clicked", action=action, value=value, in_mid_roll=self.is_rolling, **fields
        )

    def play(self, rolls=1000):
        for _ in range(rolls):
            if self.screen.phase == "over" or len(self.screen.card) >= rolls:
                break
            self.click("roll")
        return self

    def answer(self, side):
        return self.click("side", str(side))

    def escape(self):
        name = self.screen.all("dialog")[-1].id
        return self.send("DialogClosed", name=name).settle()

    def give_names(self, *names):
        return self.submit(**{f"seat-{seat}": name for seat, name in enumerate(names)})

    def submit(self, **fields):
        action = self.screen.all("form")[-1].attributes["name"]
        return self.send("Submitted", action=action, fields=fields).settle()

    def choose_file(self, content, size=None, *, name="games.json", action="import"):
        return self.choose_files(action, (name, content, len(content) if size is None else size))

    def choose_files(self, action, *files):
        """Each is a name, a content (None if it cannot be read) and a size."""
        names, contents, sizes = zip(*files, strict=True)
        self.send("FilesChosen", action=action, first=len(self.files), names=names, sizes=sizes)
        self.files += contents
        self.chosen += [{"name": name, "size": size} for name, _, size in files]
        return self

    def go_to(self, fragment):
        self.fragment = fragment
        return self.send("Navigated").settle()

    def pick_language(self, tag):
        self.language = self.browser.language = tag
        return self.send("LanguageChanged").settle()

    def wait_for_timers(self):
        self.queue += [effect["event"] for effect in self.timers]
        self.timers.clear()
        return self.settle()

    def close(self):
        self.browser.tabs.remove(self)

    def reload(self, **options):
        self.close()
        return self.browser.open(self.fragment, **options)

    @property
    def is_rolling(self):
        return self.screen.phase == "rolling" or any(e["type"] == "Thrown" for e in self.queue)

    def effects(self, kind):
        return [effect for effect in self.done if effect["type"] == kind]

    # The bridge's loop

    def send(self, kind, **fields):
        self.queue.append({"type": kind, **fields})
        return self

    def settle(self):
        return self.run_until(lambda: not (self._work or self.queue or self.requests))

    def run_until(self, holds):
        for _ in range(100_000):
            if holds():
                return self
            assert self.step() or self.answer_request() or holds(), "It stopped short of that."
        raise AssertionError("The tab never comes to rest.")

    def step(self):
        """Goes on until Python is being asked, or the dice pause. False if it is idle."""
        if not self._work:
            if not self.queue:
                return False
            self._work = self._handle()
        if next(self._work, None) is None:
            self._work = None
        return True

    def answer_request(self):
        if self.requests:
            self.queue.append(self._reply_to(self.requests.popleft()))
            return True
        return False

    def _handle(self):
        event = self.queue[0]
        while True:
            world = self._world()
            question = json.dumps({"event": event, "state": self.state, "world": world})
            yield "asking"
            if self.crashes_on in (event["type"], "anything") and event["type"] != "CallLost":
                lost = {"dropped_type": event["type"], "dropped_action": event.get("action", "")}
                event, self.crashes_on = {"type": "CallLost", "detail": "MemoryError", **lost}, None
                continue
            answer = json.loads(self.call(question))
            if not answer:
                self.skip = {}
                continue
            writes = any(effect["type"] == "Store" for effect in answer["effects"])
            if not writes or world["stored"] == self._read_storage():
                break
        self.state, self.skip = answer["state"], answer["skip"]
        self.queue.popleft()
        for effect in answer["effects"]:
            self.done.append(effect)
            self._perform(effect)
            if effect["type"] in PAUSES:
                yield "pausing"
        self.queue.extendleft(reversed(self._follow_ups))
        self._follow_ups.clear()

    def _world(self):
        browser = self.browser
        return {
            "now_ms": browser.now_ms,
            "minutes_east": browser.minutes_east,
            "build": "0123456789abcdef",
            "address": ADDRESS,
            "fragment": self.fragment,
            "stored": self._read_storage(),
            "language": self.language,
            "reduced_motion": browser.reduced_motion,
            "is_installed": browser.is_installed,
            "more_events": len(self.queue) > 1,
            "is_hidden": self.is_hidden,
            "has_dialog": bool(self.screen.all("dialog")),
            "is_framed": browser.is_framed,
            **self.skip,
        }

    def _read_storage(self):
        skipped, but = tuple(self.skip.get("skipped_prefixes", ())), self.skip.get("unskipped_key")
        stored = self.browser.stored
        return {
            key: text for key, text in stored.items() if key == but or not key.startswith(skipped)
        }

    def _perform(self, effect):
        browser = self.browser
        match effect:
            case {"type": "Draw"}:
                self.screen.draw(effect)
            case {"type": "Say", "text": text}:
                self.said.append(text)
            case {"type": "Hush"}:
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
            case {"type": "SendLater", "event": event, "ms": 0}:
                self.queue.append(event)
            case {"type": "SendLater"}:
                self.timers.append(effect)
            case {"type": "DrawSeed"}:
                self._follow_ups.append(
                    {**effect, "type": "SeedDrawn", "seed": browser.draw_seed()}
                )
            case {"type": "Store", "key": "preview", "text": text}:
                browser.preview = json.loads(text)
            case {"type": "Store", "key": key, "text": text, "needs": needs}:
                if browser.refuses(key) or (needs and needs not in browser.stored):
                    self._follow_ups.append({"type": "StoreRefused", "key": key, "text": text})
                elif browser.stored.get(key) != text:
                    browser.stored[key] = text
                    self._tell_other_tabs()
            case {"type": "Forget", "key": key}:
                browser.stored.pop(key, None)
            case {"type": kind} if kind in REPLIES:
                self.requests.append(effect)
            case {"type": "Write", "text": text, "afresh": afresh, "number": number}:
                self.files[number] = (b"" if afresh else self.files[number]) + text.encode()
            case {"type": "Download", "name": name, "text": text}:
                self.downloads.append((name, self.files[0].decode() if text is None else text))
            case {"type": "SetFragment", "fragment": fragment}:
                self.fragment = fragment

    def _tell_other_tabs(self):
        for tab in self.browser.tabs:
            if tab is not self and tab.hears_other_tabs:
                tab.send("OtherTabWrote", hidden=True, focused=False)

    def _reply_to(self, request):
        archive, works = self.browser.archive, self.browser.archive_works
        kind = request["type"]
        reply = {"type": REPLIES[kind], "ticket": request["ticket"]}
        if kind == "WriteArchive":
            reply |= {"entries": request["entries"], "over": request["over"]}
        match kind:
            case "WriteArchive" if works:
                found = [archive.get(entry["record"]["seed"]) for entry in request["entries"]]
                for entry, over, held in zip(reply["entries"], reply["over"], found, strict=True):
                    if held == over:
                        self.browser.put_in_archive(entry)
                return {**reply, "found": found}
            case "ReadArchive" if works:
                return reply | self._next_batch(request["after"], request["most"])
            case "ClearArchive" if works:
                for seed in list(archive) if request["seeds"] is None else request["seeds"]:
                    archive.pop(seed, None)
                return reply
            case "ReadFile" if (content := self.files[request["number"]]) is not None:
                piece = content[request["start"] : request["end"]]
                return {**reply, "base64": b64encode(piece).decode()}
        return {**reply, "failure": REFUSAL}

    def _next_batch(self, after, most):
        def key(entry):
            return [entry["record"].get("started"), entry["record"]["seed"]]

        every = list(map(json.loads, self.browser.archive.values()))
        dated = sorted((entry for entry in every if key(entry)[0] is not None), key=key)
        if after:
            return {"entries": [entry for entry in dated if key(entry) > after][:most]}
        return {"entries": dated[:most], "dated_games": len(dated), "all_games": len(every)}
