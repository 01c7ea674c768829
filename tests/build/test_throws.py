"""The recorded throws, judged as the page plays them, with none of the build's own geometry."""

import json
import math
import runpy
import shutil
import subprocess
import sys
from itertools import combinations, pairwise, product

import pytest

from tools import ROOT
from tools.build.project_copy import append
from tools.build.recording import RECORDED

MODULE = RECORDED.relative_to(ROOT)
LAUNCHES = "tools/build/throws/launches.js"
RAIL_X, RAIL_Y, NEAR_RAIL_HEIGHT = 3.3, 1.7, 0.4
# In edges. Key frames may stray from the simulation, most of all at a die's corners.
SLACK = 0.1


def dot(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True))


def cross(a, b):
    return [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]


def turned(point, yaw, pitch, roll):
    """CSS applies the last of `rotateZ rotateY rotateX` first."""
    point = list(point)
    for i, j, degrees in ((1, 2, roll), (2, 0, pitch), (0, 1, yaw)):
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        point[i], point[j] = point[i] * cos - point[j] * sin, point[i] * sin + point[j] * cos
    return point


class Cube:
    def __init__(self, frame):
        _, x, y, z, *angles = frame
        self.centre = (x * 5.6 / 1000, y * 2.4 / 1000, z / 100 + 0.5)
        self.normals = [turned(axis, *angles) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))]
        offsets = (turned(corner, *angles) for corner in product((-0.5, 0.5), repeat=3))
        self.corners = [[*map(sum, zip(self.centre, each, strict=True))] for each in offsets]

    def gap_to_felt(self):
        return min(z for _, _, z in self.corners)

    def gap_to_rails(self):
        return min(min(RAIL_X - abs(x), RAIL_Y - abs(y)) for x, y, _ in self.corners)

    def gap_to(self, other):
        def along(direction):
            mine, theirs = ([dot(c, direction) for c in cube.corners] for cube in (self, other))
            return max(min(mine) - max(theirs), min(theirs) - max(mine)) / math.hypot(*direction)

        across = [cross(a, b) for a, b in product(self.normals, other.normals)]
        return max(along(d) for d in self.normals + other.normals + across if math.hypot(*d) > 0.01)


def cube_at(frames, t):
    for before, after in pairwise(frames):
        if t <= after[0]:
            part = (t - before[0]) / (after[0] - before[0])
            return Cube([a + (b - a) * part for a, b in zip(before, after, strict=True)])
    return Cube(frames[-1])


class Throw:
    def __init__(self, both, seat):
        self.side = (-1, 1)[seat]
        self.dice, self.poise, self.strikes = map(both[seat].get, ("dice", "poise", "strikes"))
        self.lying = [Cube(frames[-1]) for earlier in both[:seat] for frames in earlier["dice"]]
        self.rests = [Cube(frames[-1]) for frames in self.dice]
        self.ends = [frames[-1][0] for frames in self.dice]
        times = range(0, self.ends[1] + 1, 3)
        self.tracks = [[cube_at(frames, t) for t in times] for frames in self.dice]


@pytest.fixture(scope="module")
def rounds():
    return [json.loads(text) for text in runpy.run_path(str(RECORDED))["ROUNDS"]]


@pytest.fixture(scope="module")
def throws(rounds):
    assert len(rounds) == 18
    return [Throw(both, seat) for both in rounds for seat in (0, 1)]


def test_frames_are_few_and_are_seven_integers_in_order_of_time(throws):
    dice = [frames for throw in throws for frames in throw.dice]
    assert sum(map(len, dice)) / len(dice) <= 25
    for frames in dice:
        assert all([*map(type, frame)] == [int] * 7 for frame in frames)
        assert frames[0][0] == 0
        assert all(before[0] < after[0] for before, after in pairwise(frames))


def test_dice_start_in_the_air_and_out_of_view_on_their_own_side(throws):
    for throw in throws:
        for frames in throw.dice:
            assert frames[0][1] * throw.side >= 750
            assert Cube(frames[0]).gap_to_felt() > NEAR_RAIL_HEIGHT


def test_a_throw_crosses_the_middle_and_reaches_a_rail(throws):
    for throw in throws:
        cubes = [cube for track in throw.tracks for cube in track]
        assert any(cube.centre[0] * throw.side < 0 for cube in cubes)
        if throw.lying:
            inside = [cube for cube in cubes if abs(cube.centre[0]) < RAIL_X - 0.5]
            assert any(abs(cube.gap_to_rails()) < SLACK for cube in inside)
        else:
            assert max(x for cube in cubes for x, _, _ in cube.corners) > RAIL_X - SLACK


def test_no_die_sinks_into_the_felt_or_a_rail(throws):
    for throw in throws:
        for x, y, z in (c for track in throw.tracks for cube in track for c in cube.corners):
            assert z > -SLACK
            assert abs(y) < RAIL_Y + SLACK
            assert -x * throw.side < RAIL_X + SLACK
            assert x * throw.side < RAIL_X + SLACK or z > NEAR_RAIL_HEIGHT - SLACK


def test_no_die_sinks_into_another(throws):
    for throw in throws:
        for moving in zip(*throw.tracks, strict=True):
            for a, b in (moving, *product(moving, throw.lying)):
                assert math.dist(a.centre, b.centre) > math.sqrt(3) or a.gap_to(b) > -SLACK


def test_dice_rest_flat_and_apart_and_on_their_own_side(throws):
    for throw in throws:
        for *_, (_, _, _, z, yaw, pitch, roll) in throw.dice:
            assert (z, pitch, roll) == (0, 0, 0)
            assert abs(yaw) <= 45
        assert all(cube.centre[0] * throw.side >= 0.4 for cube in throw.rests)
        assert all(cube.gap_to_rails() >= 0.1 for cube in throw.rests)
        assert all(a.gap_to(b) >= 0.2 for a, b in combinations(throw.rests + throw.lying, 2))


def test_the_second_die_is_on_a_corner_with_room_to_spin_as_the_first_stops(throws):
    for throw in throws:
        frame = throw.dice[1][throw.poise]
        cube = Cube(frame)
        assert 0.72 <= throw.ends[0] / throw.ends[1] <= 0.82
        assert -30 <= frame[0] - throw.ends[0] <= 35
        assert max(abs(z) for _, _, z in cube.normals) < 0.69
        assert cube.gap_to_felt() < 0.07
        assert min(RAIL_X - abs(cube.centre[0]), RAIL_Y - abs(cube.centre[1])) > 0.86
        for other in (throw.rests[0], *throw.lying):
            assert math.dist(cube.centre[:2], other.centre[:2]) >= 1.5


def test_strikes_are_distinct_and_fall_within_the_throw(throws):
    for throw in throws:
        assert 5 <= len(throw.strikes) <= 10
        assert all(0 < t <= throw.ends[1] and 1 <= force <= 100 for t, force in throw.strikes)
        assert all(after[0] - before[0] > 25 for before, after in pairwise(throw.strikes))


def test_no_two_rounds_end_alike(rounds):
    places = [[Cube(die[-1]).centre for throw in both for die in throw["dice"]] for both in rounds]
    for one, other in combinations(places, 2):
        assert max(min(math.dist(a, b) for b in other) for a in one) > 0.4


def python(project, *arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=project, capture_output=True, text=True, check=False)


def test_a_bad_launch_fails_the_build_with_its_cause(project):
    append(project / LAUNCHES, "LAUNCHES.unshift([[84], [1]]);")
    build = python(project, "build.py")
    assert build.returncode == 1
    assert "The launch [84] in launches.js" in build.stderr
    assert "The dice must have one on a corner" in build.stderr
    assert "Traceback" not in build.stderr
    assert (project / MODULE).read_bytes() == RECORDED.read_bytes()


@pytest.mark.slow_proof
def test_the_dice_are_thrown_again_to_the_same_bytes_only_if_that_could_change_the_module(project):
    def record():
        recording = "from tools.build.recording import *; from tools.setup.toolchain import *"
        return python(project, "-c", f"{recording}; record(set_up())").stdout

    append(project / "py/chicago/rules.py", "EDITED = True")
    assert "Throwing" not in record()
    append(project / MODULE, "ROUNDS = ()")
    assert "Throwing" in record()
    assert (project / MODULE).read_bytes() == RECORDED.read_bytes()
    append(project / LAUNCHES, "LAUNCHES.length = 1;")
    record()
    assert len(runpy.run_path(str(project / MODULE))["ROUNDS"]) == 1
    # The same bytes are not written twice, or `serve` would take them for an edit.
    written = (project / MODULE).stat().st_mtime_ns
    append(project / LAUNCHES, "// Only a comment.")
    assert "Throwing" in record()
    assert (project / MODULE).stat().st_mtime_ns == written


def test_a_bare_pytest_can_import_the_throws_on_a_clean_checkout(project):
    (project / MODULE).unlink()
    append(project / LAUNCHES, "LAUNCHES.length = 1;")
    (project / "tests/app").mkdir(parents=True)
    for name in ("pyproject.toml", "tests/__init__.py", "tests/conftest.py"):
        shutil.copy(ROOT / name, project / name)
    source = "from chicago_app.table.dice.recorded import ROUNDS\ndef test_it():\n    assert ROUNDS"
    (project / "tests/app/test_it.py").write_text(source)
    assert "1 passed" in python(project, "-m", "pytest", "tests/app").stdout
