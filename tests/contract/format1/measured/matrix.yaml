format: 1
releases: [2.2.2, 2.3.0, 2.4.0, "2.10"]
tiers:
  default:
    include: [2.2.2-cuda, 2.3.0-cuda, 2.4.0-cpu]
  pythons:
    releases: ">=2.4"
    builds: [cpu, cu126]
    pythons: [default, "3.13"]
    exclude:
      - {torch: "<2.10", python: "3.13"}
      - 2.10.0-cu126
    include: [2.2.2-cuda]
  listed:
    releases: [2.2.2, ">=2.10"]
    builds: [cuda]
