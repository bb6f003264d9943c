number_sources = files(
  'dyadic.c',
  'meter.c',
)

number_needs = [base_dep, gmp]
number_dep = declare_dependency(
  link_with: static_library('number', number_sources, dependencies: number_needs),
  dependencies: number_needs,
)
