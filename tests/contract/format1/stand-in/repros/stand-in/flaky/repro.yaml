format: 1
title: A step fails now and then
nature: bug
sources: [https://example.org/report]
cause: The stand-in build fails on two calls in three.
advice: Do not call `step`.
requires:
  build: [cpu, cu126]
  source: [pytorch, local]
fresh: true
expect:
  - when: {platform: [linux, macos, windows]}
    raises: RuntimeError
    origin: {file: torch/__init__.py, function: step, source: raise RuntimeError}
