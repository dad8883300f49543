# Replace these steps with your own, and keep the shape: what each one needs, yields, reads and changes.
name: add-csv-export
nodes:
  - id: design
    label: Settle the columns and the endpoint
    out: { contract: markdown }

  - id: server
    label: Build the endpoint
    in: { contract: markdown }
    out: { server_change: markdown }
    writes: [server/export]

  - id: client
    label: Add the download button
    in: { contract: markdown }
    out: { client_change: markdown }
    writes: [web/export]

  - id: docs
    label: Document the export
    in: { contract: markdown }
    writes: [docs/export.md]

  - id: review
    label: Run the tests and review both changes
    kind: verifier
    freshContext: true
    in: { server_change: markdown, client_change: markdown }
    reads: [server, web]
    expects: 2
    out: { verdict: pass|fail }
    accept: { field: verdict, equals: pass }

# Each input is wired to the step that outputs it. For a wait that carries no data, list all the edges instead:
#   - { from: design, to: server, carries: [contract] }
#   - { from: migrate, to: seed, order: the tables must exist }
edges: auto
