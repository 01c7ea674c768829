"""What several features draw with.

A control is a `data-action`, and the bridge does the rest. A few other attributes tell the
bridge what must happen inside a click, or after a draw. docs/architecture.md lists them.
"""
