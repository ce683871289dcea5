# Recovered: an hourly job failed once, and both runs since have succeeded.
now: "2026-05-18T15:54:00Z"
questions:
  - ask: there's an fx-import pod in Error. are imports working?
    expect: { outcome: healthy }
