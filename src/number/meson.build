number_sources = files(
  'dyadic.c',
  'meter.c',
)

number_needs = [base_dep, gmp]
