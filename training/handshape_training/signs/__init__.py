"""Whole signs: their gloss and their 16 phonological features."""
