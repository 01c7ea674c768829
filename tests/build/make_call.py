"""Makes a call that `record_calls.py` has noted. A test adds this module to a build."""

import _pickle
import binascii
import sys
from collections.abc import Iterator
from itertools import islice

MOST_YIELDED = 30


def outcome_of(text):
    module, path, arguments, options = _pickle.loads(binascii.a2b_base64(text))
    function = sys.modules[module]
    for name in path.split("."):
        function = getattr(function, name)
    try:
        given = getattr(function, "fget", function)(*arguments, **options)
        return list(islice(given, MOST_YIELDED)) if isinstance(given, Iterator) else given
    except ValueError as error:
        return str(error)


def call(text):
    return binascii.b2a_base64(_pickle.dumps(outcome_of(text))).decode()
