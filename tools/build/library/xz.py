"""Packs with Pyodide's own xz, which gives the same bytes on every machine."""

import lzma


def pack(settings: str) -> str:
    """Replaces /content with its packed form. The page's decoder knows no check but CRC32."""
    preset, context_bits = map(int, settings.split())
    # Nothing here is aligned, and the longest matches are worth the search.
    tuned = {
        "id": lzma.FILTER_LZMA2,
        "preset": preset,
        "lc": context_bits,
        "pb": 0,
        "nice_len": 273,
        "mf": lzma.MF_BT3,
    }
    with open("/content", "rb") as stream:
        packed = lzma.compress(stream.read(), check=lzma.CHECK_CRC32, filters=[tuned])
    with open("/content", "wb") as stream:
        stream.write(packed)
    return ""
