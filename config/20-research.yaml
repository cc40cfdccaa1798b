research:
  # A source with fewer usable sentences than this makes no video.
  min_facts: 1  # 1 to 100
  # A longer source gives only its most central passages. Long videos get at least one fact a second.
  max_facts: 2000  # 20 to 20000
  # How many more facts a "research:" rejection may add.
  facts_per_request: 60  # 1 to 1000
