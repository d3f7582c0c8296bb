"""Stand-ins for the browser, and short ways to set up a match."""

import json

from formats.record import Record
from formats.settings import DEFAULTS
from formats.terms import read_terms
from play.search_client import SearchClients
from saves.slot import Slot


class FakeClock:
    def __init__(self):
        self.now = 0
        self._timers = []
        self._count = 0

    def after(self, milliseconds, action):
        self._count += 1
        timer = (self.now + milliseconds, self._count, action)
        self._timers.append(timer)

        def cancel():
            if timer in self._timers:
                self._timers.remove(timer)

        return cancel

    def run(self, milliseconds):
        end = self.now + milliseconds
        while self._timers and min(self._timers)[0] <= end:
            timer = min(self._timers)
            self._timers.remove(timer)
            self.now = timer[0]
            timer[2]()
        self.now = end


def finished(coroutine):
    """The doubles never make a coroutine wait."""
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return stop.value
    raise AssertionError("it is waiting")


class FakeList:
    def __init__(self, text, *path):
        self.rest = holder = json.loads(text)
        for name in path[:-1]:
            holder = holder.get(name, {})
        self._items = holder.get(path[-1], [])
        self.length = len(self._items)
        if self._items:
            holder[path[-1]] = []

    async def items(self, start, count):
        return self._items[start : start + count]


class FakeDatabase:
    def __init__(self):
        self.entries = {}
        self.is_full = self.is_broken = False

    @property
    def rows(self):
        return sorted({entry["row"] for entry in self.entries.values()})

    async def add(self, entries):
        if self.is_full or self.is_broken:
            return None
        before = len(self.entries)
        for entry in entries:
            self.entries.setdefault(entry["identity"], entry)
        return len(self.entries) - before

    async def remove(self, row):
        self.entries = {key: entry for key, entry in self.entries.items() if entry["row"] != row}
        return not self.is_broken

    async def after(self, row, count):
        return None if self.is_broken else [r for r in self.rows if not row or r > row][:count]

    async def before(self, row, count):
        earlier = [r for r in reversed(self.rows) if not row or r < row]
        return None if self.is_broken else earlier[:count]

    async def tags(self, start):
        used = {tag for entry in self.entries.values() for tag in entry["tags"]}
        return sorted(tag for tag in used if tag.startswith(start))

    async def count(self, tags):
        return [sum(tag in entry["tags"] for entry in self.entries.values()) for tag in tags]


class FakeStore:
    def __init__(self):
        self.items = {}
        self.is_full = False

    def keys(self, prefix):
        return [key for key in self.items if key.startswith(prefix)]

    def size(self, key):
        return len(self.items[key]) if key in self.items else None

    def read(self, key):
        return self.items.get(key)

    def read_long(self, key, name):
        return FakeList(self.items[key], name)

    def move(self, key, to):
        return self.write(to, self.items[key]) and bool(self.items.pop(key))

    def write(self, key, text):
        if not self.is_full:
            self.items[key] = text
        return not self.is_full

    def remove(self, key):
        self.items.pop(key, None)

    def parse(self, text):
        return json.loads(text)


class FakeWorker:
    def __init__(self, say):
        self.say = say
        self.inbox = []
        self.stopped = False

    def send(self, message):
        self.inbox.append(message)

    def stop(self):
        self.stopped = True

    def asked(self, job):
        return [message for message in self.inbox if message["do"] == job]


class Device:
    """One tab. Give two of them the same store and they are two tabs of one browser."""

    def __init__(self, store=None):
        self.clock = FakeClock()
        self.store = store or FakeStore()
        self.warnings = []
        self.slot = Slot(self.store, "match", Record.decode, self.warnings.append)
        self.workers = []
        self.fetches = []
        self.searches = SearchClients(self.clock, self.fetches.append, self.fetches.append)

    def launch_worker(self, ready=True):
        def launch(say):
            self.workers.append(FakeWorker(say))
            return self.workers[-1]

        self.fetches.pop()(launch)
        if ready:
            self.workers[-1].say({"ready": True})
        return self.workers[-1]


def new_record(moves=(), seed=1, **choices):
    terms = read_terms(dict(DEFAULTS, **choices))
    return Record(terms, seed, terms.new_match.replay(list(moves)))


class AnsweringSearch:
    """Runs the worker's jobs on `thinker`, a moment after each is asked."""

    def __init__(self, clock, jobs, thinker):
        self.clock, self.jobs, self.thinker = clock, jobs, thinker
        self._cancel = lambda: None

    def ask(self, asker, question, answer):
        def work():
            job = self.jobs[question["do"]](self.thinker, question)
            try:
                while self._question is question:
                    if (part := next(job)) is not None:
                        answer(json.loads(json.dumps(part)))
            except StopIteration as finished:
                answer(json.loads(json.dumps(finished.value)))

        self._cancel()
        self._question, self._cancel = question, self.clock.after(10, work)

    def cancel(self, asker):
        self._question = None
        self._cancel()
