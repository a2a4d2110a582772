# A short game for tests and quick experiments. Bots trained on it fit the standard game too.
extends: standard
name: mini

periods:
  count: 2
  seconds: 24
  overtime_seconds: 8
  max_overtimes: 1
