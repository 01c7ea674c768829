"""What the player is told when one of the game's files does not come."""

from chicago_app.ui.phrases import Phrase, phrase

# A network that wants this may only seem to be down, or answer with any error.
SIGN_IN = phrase("On public Wi-Fi, you may need to sign in first.")

_MISSING = phrase("Part of the game is missing from this website.")
NOT_DOWNLOADED = phrase(
    "Part of the game could not be downloaded. Check your connection. {advice}", advice=SIGN_IN
)

# For each cause that `static/offline/files.js` gives: the sentence, and the English for "Details".
BY_CAUSE: dict[str, tuple[Phrase, str]] = {
    "missing": (_MISSING, "{file} is missing: error {status}."),
    "home-page": (_MISSING, "{file} is missing: the site sent its home page in its place."),
    "refused": (NOT_DOWNLOADED, "The site would not send {file}: error {status}."),
    "unreachable": (NOT_DOWNLOADED, "The request for {file} failed."),
    "sign-in": (NOT_DOWNLOADED, "The network sent another page in place of {file}."),
    "damaged": (phrase("Part of the game arrived damaged."), "{file} is cut short or damaged."),
}
