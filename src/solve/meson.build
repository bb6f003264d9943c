solve_sources = files(
  'candidates.c',
  'conventions/chance.c',
  'conventions/convention.c',
  'conventions/tree-table.c',
  'conventions/loopy-value.c',
  'conventions/misere.c',
  'conventions/money.c',
  'conventions/strategy.c',
  'domineering/layout.c',
  'domineering/search-128.c',
  'domineering/search-64-wide.c',
  'domineering/search-64.c',
  'opponent.c',
  'outcome.c',
  'proof-table.c',
  'region-table.c',
  'solver.c',
  'winner.c',
)

solve_needs = [rules_dep]
