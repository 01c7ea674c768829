/**
 * The parts that come compiled into a package, and so bring no licence file of their own.
 * `tests/build/test_notices.py` looks for each in what the site ships.
 *
 * @typedef {[name: string, licence: string, ...credit: string[]]} Part
 *   The licence is an SPDX expression, which may name a text in `licences.txt`. A part has no
 *   credit here if that text holds it.
 */

export const PUBLIC_DOMAIN = "public domain";

/** @type {Part[]} */
const PYODIDE = [
  ["Pyodide", "MPL-2.0", "Copyright 2019-2026, Pyodide contributors and Mozilla"],
  ["hiwire", "MPL-2.0", "By Hood Chatham. Source: https://github.com/pyodide/hiwire"],
];

/** @type {Part[]} Code licensed to the PSF by its contributors counts as CPython's. */
const CPYTHON = [
  [
    "CPython",
    "Python-2.0.1",
    "Copyright (c) 2001 Python Software Foundation; All Rights Reserved",
    "Copyright (c) 2000 BeOpen.com",
    "Copyright (c) 1995-2001 Corporation for National Research Initiatives",
    "Copyright (c) 1991-1995 Stichting Mathematisch Centrum, Amsterdam",
    "Copyright 2008 by Armin Ronacher (the ast module)",
  ],
  ["SRE, Secret Labs' regular expression engine", "SRE-notice"],
  ["Python's string type", "Secret-Labs-notice"],
  ["Python's getopt.c", "Gottner-notice"],
  ["Python's _locale module", "Loewis-notice"],
  ["David M. Gay's dtoa.c", "dtoa"],
  ["Unicode Character Database", "Unicode-3.0", "Copyright © 1991-2026 Unicode, Inc."],
  [
    "Mersenne Twister",
    "BSD-3-Clause",
    "Copyright (C) 1997 - 2002, Makoto Matsumoto and Takuji Nishimura. All rights reserved.",
  ],
  ["mimalloc", "MIT", "Copyright (c) 2018-2023 Microsoft Corporation, Daan Leijen"],
  ["SipHash", "MIT", "Copyright (c) 2013 Marek Majkowski"],
  ["cfuhash", "BSD-3-Clause", "Copyright (c) 2005 Don Owens. All rights reserved."],
  ["QSBR, from FreeBSD's GUS", "BSD-2-Clause", "Copyright (c) 2019,2020 Jeffrey Roberson"],
  [
    "HACL* and its KaRaMeL headers",
    "MIT AND Apache-2.0",
    "Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation",
    "Copyright (c) 2022-2023 HACL* Contributors",
  ],
  [
    "Expat",
    "MIT",
    "Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper",
    "Copyright (c) 2001-2025 Expat maintainers",
  ],
  ["mpdecimal", "BSD-2-Clause", "Copyright (c) 2008-2020 Stefan Krah. All rights reserved."],
  [
    "pysqlite",
    "Zlib",
    "Copyright (C) 2004-2010 Gerhard Häring",
    "Copyright (C) 2003-2004 Federico Di Gregorio",
  ],
  [
    "pyzstd",
    "BSD-3-Clause",
    "Copyright (c) 2020-present, Ma Lin and contributors. All rights reserved.",
  ],
];

/** @type {Part[]} What Python's built-in modules are linked against. */
const LINKED = [
  [
    "libffi",
    "MIT",
    "Copyright (c) 1996-2022 Anthony Green, Red Hat, Inc and others",
    "Copyright (c) 2018-2023 Hood Chatham, Brion Vibber, Kleis Auke Wolthuizen, and others",
  ],
  ["zlib", "Zlib", "Copyright 1995-2024 Jean-loup Gailly and Mark Adler"],
  ["bzip2", "bzip2-1.0.6"],
  // Pyodide builds 5.2.2. Later releases are under 0BSD.
  ["liblzma, from XZ Utils", PUBLIC_DOMAIN],
  [
    "Zstandard",
    "BSD-3-Clause",
    "Copyright (c) Meta Platforms, Inc. and affiliates. All rights reserved.",
    "Copyright (c) Yann Collet - Meta Platforms, Inc (xxHash)",
  ],
  ["libdivsufsort-lite", "MIT", "Copyright (c) 2003-2008 Yuta Mori. All Rights Reserved."],
  ["SQLite", "blessing"],
];

/** @type {Part[]} Pyodide links the whole of each system library, for C extensions. */
const EMSCRIPTEN = [
  ["Emscripten", "MIT", "Copyright (c) 2010-2014 Emscripten authors"],
  ["Node.js's path functions", "MIT", "Copyright Joyent, Inc. and other Node contributors"],
  ["dlmalloc", PUBLIC_DOMAIN, "By Doug Lea"],
  [
    "musl",
    "MIT",
    "Copyright © 2005-2020 Rich Felker, et al.",
    "Copyright (c) 2017-2018, Arm Limited",
    "Copyright (C) 2011 by Lynn Ochs",
  ],
  [
    "musl's maths from Sun",
    "SunPro",
    "Copyright (C) 1993, 2004 by Sun Microsystems, Inc. All rights reserved.",
  ],
  [
    "musl's maths from FreeBSD",
    "BSD-2-Clause",
    "Copyright (c) 2003-2011 David Schultz",
    "Copyright (c) 2003-2011 Steven G. Kargl and Bruce D. Evans",
  ],
  ["musl's maths from OpenBSD", "Moshier-notice"],
  ["musl's TRE", "BSD-2-Clause", "Copyright (c) 2001-2009 Ville Laurikari. All rights reserved."],
  [
    "musl's DES crypt",
    "BSD-3-Clause",
    "Copyright (c) 1994 David Burren",
    "Copyright (c) 2000,2002,2010,2012 Solar Designer. All rights reserved.",
  ],
  [
    "musl's MD5 crypt",
    "BSD-2-Clause",
    "Copyright (c) 2003 Poul-Henning Kamp. All rights reserved.",
  ],
  [
    "libc++, libc++abi, libunwind and compiler-rt",
    "Apache-2.0 WITH LLVM-exception",
    "By the LLVM Project",
  ],
  [
    "libc++'s Ryu",
    "Apache-2.0 WITH LLVM-exception AND BSL-1.0",
    "Copyright 2018 Ulf Adams",
    "Copyright (c) Microsoft Corporation. All rights reserved.",
  ],
];

export const INSIDE_PYODIDE = [...PYODIDE, ...CPYTHON, ...LINKED, ...EMSCRIPTEN];

/** @type {Part[]} */
export const INSIDE_XZ_DECOMPRESS = [
  ["xz-decompress", "MIT", "By Tim Perry"],
  ["xzwasm", "MIT", "Copyright (c) Steve Sanderson"],
  ["walloc", "MIT", "Copyright (c) 2020 Igalia, S.L."],
  ["XZ Embedded", PUBLIC_DOMAIN, "By Lasse Collin and Igor Pavlov"],
];
