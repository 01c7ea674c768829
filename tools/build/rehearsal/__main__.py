"""Takes a folder of compiled catalogues, and writes the recorded visits there as `visits.json`."""

import json
import sys
from pathlib import Path

from chicago_app.ui import language
from tools.build.rehearsal.visits import rehearse
from tools.pretend.recording import recording


def record_into(folder: Path) -> None:
    tags = [language.learn(str(file)) for file in sorted(folder.glob("*.mo"))]
    with recording() as visits:
        rehearse(["en", *tags])
    questions = [visit.questions for visit in visits.values()]
    (folder / "visits.json").write_text(json.dumps(questions), encoding="utf-8")


if __name__ == "__main__":
    record_into(Path(sys.argv[1]))
