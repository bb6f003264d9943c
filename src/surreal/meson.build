surreal_sources = files(
  'monomial-sum.c',
  'cut.c',
  'formula.c',
  'power.c',
  'real.c',
  'sequence.c',
  'signs.c',
  'surcomplex.c',
  'surreal.c',
)

surreal_needs = [value_dep, mpfr]
