"""Makes the 8-bit copies of Google's hand-tracking networks."""
