solve_sources = files(
  'candidates.c',
  'conventions/chance.c',
  'conventions/convention.c',
  'conventions/game-graph.c',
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
  'sifting.c',
  'solver.c',
  'winner.c',
  'winning-move.c',
  'valuation.c',
)

solve_needs = [rules_dep]
solve_dep = declare_dependency(
  link_with: static_library('solve', solve_sources, dependencies: solve_needs),
  dependencies: solve_needs,
)
