"""A pytest plugin that notes the calls which tests make into `chicago`, in the file `$CALLS`.

A call that `chicago` makes itself is left out, and so is all past a test's first few of a kind.
"""

import inspect
import json
import os
import pickle
import pkgutil
from base64 import b64encode
from collections import Counter
from functools import wraps
from importlib import import_module
from pathlib import Path

import chicago

MOST_OF_A_KIND, MOST_BYTES = 100, 300_000

calls, made_by_this_test = {}, Counter()
depth = 0


def recorded(function, module, path):
    @wraps(function)
    def recording(*arguments, **options):
        global depth
        if depth == 0 and made_by_this_test[module, path] < MOST_OF_A_KIND:
            made_by_this_test[module, path] += 1
            note(module, path, arguments, options)
        depth += 1
        try:
            return function(*arguments, **options)
        finally:
            depth -= 1

    return recording


def note(module, path, arguments, options):
    try:
        call = pickle.dumps((module, path, arguments, options))
    except (pickle.PicklingError, TypeError, AttributeError, RecursionError):
        # It was given a generator, a lambda or a deep nest.
        return
    if len(call) <= MOST_BYTES and b"tests." not in call:
        calls[b64encode(call).decode()] = None


def record_members(owner, module, prefix=""):
    for name, member in list(vars(owner).items()):
        if name.startswith("_"):
            continue
        if isinstance(member, property):
            setattr(owner, name, property(recorded(member.fget, module, prefix + name)))
        elif getattr(member, "__module__", None) != module:
            continue
        elif inspect.isclass(member):
            record_members(member, module, f"{name}.")
        elif inspect.isfunction(inspect.unwrap(member)) and not isinstance(member, classmethod):
            setattr(owner, name, recorded(member, module, prefix + name))


def pytest_configure():
    names = [each.name for each in pkgutil.walk_packages(chicago.__path__, "chicago.")]
    for module in [import_module(name) for name in names]:
        record_members(module, module.__name__)
    for name in chicago.__all__:
        setattr(chicago, name, getattr(import_module(getattr(chicago, name).__module__), name))


def pytest_runtest_setup():
    made_by_this_test.clear()


def pytest_unconfigure():
    Path(os.environ["CALLS"]).write_text(json.dumps(list(calls)))
