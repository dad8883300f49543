- id: edgewise
  name: edgewise lint
  description: Find the needless waits and hidden failures in agent workflows, plans and CI
  entry: edgewise lint
  language: node
  # It finds the workflows itself, as a change to any file may alter one that imports it.
  pass_filenames: false
  types_or: [yaml, json, markdown, javascript, jsx, ts, tsx]
