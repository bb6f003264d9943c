explain_sources = files(
  'canonical-form.c',
  'colon.c',
  'comparison.c',
  'copies.c',
  'derivation.c',
  'explain.c',
  'forest.c',
  'fusion.c',
  'inquiry.c',
  'mex.c',
  'moves.c',
  'nim.c',
  'number-line.c',
  'phrase.c',
  'picture.c',
  'plot.c',
  'reduction.c',
  'script.c',
  'simplicity.c',
  'stalk.c',
  'stops.c',
  'thermograph.c',
  'ups.c',
  'which-part.c',
)

explain_needs = [solve_dep]
explain_dep = declare_dependency(
  link_with: static_library('explain', explain_sources, dependencies: explain_needs),
  dependencies: explain_needs,
)
