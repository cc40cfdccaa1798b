# Lint tools, kept apart from what users need.
channels:
  - conda-forge
dependencies:
  - clang=22.1.5
  - clang-tools=22.1.0
  - shellcheck=0.11.0
  - ruff=0.16.9
  - mypy=2.3.0
  - python=3.11.17
