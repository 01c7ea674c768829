"""Brings every catalogue up to date with the sources, and lists what each still needs."""

import argparse
import sys

from tools.languages import catalogues, faults
from tools.languages.template import extract
from tools.steps import StepError


def main() -> int:
    parser = argparse.ArgumentParser(prog="build.py languages", description=__doc__)
    parser.add_argument("new", nargs="*", metavar="TAG", help="a language to begin, such as it")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail on a fault")
    options = parser.parse_args()
    template = extract()
    if not options.check:
        for tag in {*options.new, *(file.stem for file in catalogues.files())}:
            catalogues.update(tag, template)
    found = [
        f"{file.name}: {fault}"
        for file in catalogues.files()
        for catalogue in [catalogues.read(file)]
        for fault in (*faults.unfinished(catalogue, template), *faults.broken(catalogue))
    ]
    print("\n".join(found) or "Every catalogue is complete.")
    return bool(found and options.check)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except StepError as error:
        sys.exit(str(error))
