solve_sources = files(
  'candidates.c',
  'opponent.c',
  'outcome.c',
  'region-table.c',
  'solver.c',
  'winning-move.c',
)

solve_needs = [rules_dep]
solve_dep = declare_dependency(
  link_with: static_library('solve', solve_sources, dependencies: solve_needs),
  dependencies: solve_needs,
)
