"""Writes each catalogue as `TAG.mo` into the folder that is named. The build runs this."""

import sys
from pathlib import Path

from tools.languages import catalogues, faults
from tools.steps import StepError


def compile_into(folder: Path) -> None:
    for file in catalogues.files():
        catalogue = catalogues.read(file)
        if found := [f"{file.name}: {fault}" for fault in faults.broken(catalogue)]:
            raise StepError("\n".join(found))
        content = catalogues.compiled(catalogue, catalogues.language_of(file.stem))
        (folder / f"{file.stem}.mo").write_bytes(content)


if __name__ == "__main__":
    try:
        compile_into(Path(sys.argv[1]))
    except StepError as error:
        sys.exit(str(error))
