surreal_sources = files(
  'monomial-sum.c',
  'cut.c',
  'definition.c',
  'formula.c',
  'power.c',
  'quotient.c',
  'real-order.c',
  'real.c',
  'sequence.c',
  'signs.c',
  'surcomplex.c',
  'surreal.c',
)

surreal_needs = [value_dep, mpfr]
surreal_dep = declare_dependency(
  link_with: static_library('surreal', surreal_sources, dependencies: surreal_needs),
  dependencies: surreal_needs,
)
