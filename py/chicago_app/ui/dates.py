"""Dates, which the bridge writes in the player's own zone and language."""

from htpy import Element, time


def date(moment: str) -> Element:
    """It may run the other way from the sentence around it."""
    return time(datetime=moment, dir="auto")
