"""NOTICES.txt names what the site ships, and nothing else."""

import io
import json
import lzma
import re
import struct
import subprocess
import zipfile

import pytest

from tools import ROOT
from tools.build.builder import BUILT

PYODIDE = ROOT / "node_modules/pyodide"

# Looked for in the stock wasm: the shipped one has the same code, but has lost its exports' names.
IN_WASM = {
    "Pyodide": b"pyodide_export",
    "hiwire": b"hiwire_incref",
    "CPython": b"Copyright (c) 2001 Python Software Foundation",
    "SRE, Secret Labs' regular expression engine": b"by Secret Labs AB",
    "Python's string type": b"PyUnicode_FromString",
    "Python's getopt.c": b"Argument expected for the -%c option",
    "Python's _locale module": b"PyInit__locale",
    "David M. Gay's dtoa.c": struct.pack("<d", 9007199254740992.0 * 9007199254740992.0e-256),
    "Unicode Character Database": b"UnicodeData File Format",
    "Mersenne Twister": struct.pack("<2I", 0, 0x9908B0DF),
    "mimalloc": b"mimalloc: warning: ",
    "cfuhash": b"_Py_hashtable_new",
    # These two leave no name behind, so a function that calls each stands for it.
    "SipHash": b"source_hash",
    "QSBR, from FreeBSD's GUS": b"PyInterpreterState_Delete",
    "HACL* and its KaRaMeL headers": b"Modules/_hacl/",
    "Expat": b"expat_2.",
    "mpdecimal": b"libmpdec: internal error",
    "pysqlite": b"PyInit__sqlite3",
    "pyzstd": b"PyInit__zstd",
    "libffi": b"ffi_prep_cif",
    "zlib": b"Copyright 1995-2024 Jean-loup Gailly and Mark Adler",
    # The licences of these two depend on the version.
    "bzip2": b"1.0.6, 6-Sept-2010",
    "liblzma, from XZ Utils": b"\x005.2.2\x00",
    "Zstandard": b"ZSTD_XXH64",
    "libdivsufsort-lite": b"divsufsort",
    "SQLite": b"SQLite format 3",
    "Emscripten": b"emscripten_stack_init",
    "dlmalloc": b"independent_comalloc",
    "musl": b"__mo_lookup",
    "musl's maths from Sun": b"lgammaf_r",
    "musl's maths from FreeBSD": b"ctanhf",
    "musl's maths from OpenBSD": b"catanf",
    "musl's TRE": b"regcomp",
    "musl's DES crypt": b"__crypt_des",
    "musl's MD5 crypt": b"__crypt_md5",
    "libc++, libc++abi, libunwind and compiler-rt": b"__cxa_demangle",
    "libc++'s Ryu": b"_Floating_to_chars_ryu",
}
IN_SCRIPT = {
    "Node.js's path functions": b"normalizeArray",
}
# The build minifies its notice away, so these are looked for in the package.
IN_XZ_DECOMPRESS = {
    "xz-decompress": b"XzReadableStream",
    "xzwasm": b"xzwasm (c) Steve Sanderson. License: MIT",
    "walloc": b"walloc (c) 2020 Igalia, S.L. License: MIT",
    "XZ Embedded": b"xz-embedded by Lasse Collin and Igor Pavlov. License: Public domain",
}

# Before adding one, read its C sources and CPython's Doc/license.rst for notices to carry.
REVIEWED_BUILT_INS = """
    _abc _ast _asyncio _bisect _blake2 _bz2 _codecs _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp
    _codecs_kr _codecs_tw _collections _contextvars _csv _ctypes _datetime _decimal _elementtree
    _functools _heapq _hmac _imp _io _json _locale _lsprof _lzma _md5 _multibytecodec _opcode
    _operator _pickle _posixsubprocess _pyodide_core _queue _random _remote_debugging _sha1 _sha2
    _sha3 _signal _socket _sqlite3 _sre _stat _statistics _string _struct _suggestions _symtable
    _sysconfig _testbuffer _testcapi _testclinic _testclinic_limited _testinternalcapi
    _testlimitedcapi _thread _tokenize _tracemalloc _types _typing _warnings _weakref _xxtestfuzz
    _zoneinfo _zstd array atexit binascii builtins cmath errno faulthandler fcntl gc itertools
    marshal math mmap posix pyexpat select sys termios time unicodedata xxsubtype zlib
"""
# Standard modules whose sources claim a copyright. Python's licence or SRE's notice covers each.
REVIEWED_CLAIMS = {
    *("_collections_abc", "abc", "ast", "codecs", "encodings"),
    *("functools", "hashlib", "numbers", "re"),
}

PRINT_BUILT_INS = """import { loadPyodide } from "pyodide";
(await loadPyodide()).runPython("import sys; print(*sys.builtin_module_names)");"""

# A WOFF2 file is a header, a directory of varying length, and then its tables in Brotli.
UNPACK_FONT = """const font = fs.readFileSync(process.argv[1]);
for (let at = 48; at < 500; at++) {
  try { process.stdout.write(zlib.brotliDecompressSync(font.subarray(at))); } catch {}
}"""


def unpacked(pattern):
    [file] = BUILT.glob(f"assets/{pattern}")
    return lzma.decompress(file.read_bytes())


@pytest.fixture(scope="module")
def sections():
    """Each one's text, by its title without the version."""
    notices = (BUILT / "NOTICES.txt").read_text(encoding="utf-8-sig")
    _, *pieces = re.split(r"(?m)^={78}\n(\S+).*\n={78}\n", notices)
    return dict(zip(pieces[::2], pieces[1::2], strict=True))


@pytest.fixture(scope="module")
def parts(sections):
    """The licence of each part that is compiled into a package."""
    lists = (sections[name].strip().split("\n\n")[-1] for name in ("Pyodide", "xz-decompress"))
    return dict(re.findall(r"(?m)^(\S.*) \((.+)\)$", "\n".join(lists)))


def test_each_credited_part_is_found_in_what_is_shipped(parts):
    xz = ROOT / "node_modules/xz-decompress/dist/package/xz-decompress.js"
    evidence = [
        (IN_WASM, (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        (IN_SCRIPT, unpacked("pyodide-*.js.xz.bin")),
        (IN_XZ_DECOMPRESS, xz.read_bytes()),
    ]
    found = {part for marks, file in evidence for part, mark in marks.items() if mark in file}
    assert found == set(parts)


def test_what_is_not_credited_stays_out():
    assert b"LZ4" not in unpacked("pyodide-*.js.xz.bin")
    # Without these imports, Python would bring the WIDE project's own.
    wasm = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    assert b"\x03env\x0bgetaddrinfo" in wasm
    assert b"\x03env\x0bgetnameinfo" in wasm


def test_each_licence_that_a_part_names_has_its_text(sections, parts):
    named = {name for licence in parts.values() for name in re.split(" AND | WITH ", licence)}
    assert {name for name in named if len(sections.get(name, "")) < 150} == {"public domain"}
    assert "Sections 4(a), 4(b) and 4(d)" in sections["LLVM-exception"]
    assert not [name for name, text in sections.items() if "<year>" in text or "\n## " in text]


def test_every_built_in_module_has_been_reviewed(tools):
    command = [tools.node, "--input-type=module", "--eval", PRINT_BUILT_INS]
    built_in = subprocess.check_output(command, cwd=ROOT, text=True)
    assert set(built_in.split()) == set(REVIEWED_BUILT_INS.split())


def test_every_module_in_the_library_is_accounted_for(sections):
    library = zipfile.ZipFile(io.BytesIO(unpacked("library-*")))
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stock:
        standard = {f"{file}c": stock.read(file) for file in stock.namelist()}
    claims, packages = set(), set()
    for file in library.namelist():
        top = re.split(r"[./]", file)[0]
        if file not in standard:
            packages.add(top)
        elif re.search(rb"(?i)copyright|\blicen[cs]e", standard[file]):
            claims.add(top)
    assert claims <= REVIEWED_CLAIMS
    assert packages - set(sections) == {"chicago", "chicago_app", "quick_start"}


def test_every_npm_package_that_the_page_uses_has_a_section(sections):
    sources = [*ROOT.glob("static/**/*.js"), *ROOT.glob("static/**/*.css")]
    text = "".join(file.read_text(encoding="utf-8") for file in sources)
    used = set(re.findall(r'(?:(?:from|import) "|node_modules/)((?:@[\w-]+/)?\w[\w-]*)', text))
    manifest = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))
    assert used | {"pyodide"} == set(manifest["dependencies"])
    assert used <= set(sections)


def test_the_font_is_credited_as_it_credits_itself(tools, sections):
    [font] = BUILT.glob("assets/*.woff2")
    tables = subprocess.check_output([tools.node, "--eval", UNPACK_FONT, font])
    credit = sections["@fontsource/big-shoulders-display"].strip().splitlines()[0]
    assert credit.startswith("Copyright")
    assert credit.encode("utf-16-be") in tables


def test_the_notices_keep_their_budget():
    assert (BUILT / "NOTICES.txt").stat().st_size < 78_000


def test_the_notices_carry_the_licences_of_what_is_shipped():
    notices = (BUILT / "NOTICES.txt").read_text(encoding="utf-8")
    for text in [
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "SIL OPEN FONT LICENSE",
        "morphdom",
        "Jake Archibald",
        "Emscripten",
        "Andreas Pelme",
        "Copyright 2010 Pallets",
        "Lars Heuer",
        "Lasse Collin",
    ]:
        assert text in notices
