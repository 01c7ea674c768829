"""The fault run: Chromium plays while things go wrong at random, and must lose nothing."""
