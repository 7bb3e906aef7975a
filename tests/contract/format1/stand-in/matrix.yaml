tiers:
  default:
    include: [2.3.1-cpu]
