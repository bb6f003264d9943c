value_sources = files(
  'anatomy.c',
  'atomic-weight.c',
  'kind.c',
  'power.c',
  'product.c',
  'reduced-form.c',
  'temperature.c',
  'uptimal.c',
  'walk.c',
  'birthday.c',
  'canonical.c',
  'form.c',
  'intern.c',
  'list.c',
  'nus.c',
  'order.c',
  'ordinal-sum.c',
  'profile.c',
  'sorting.c',
  'store.c',
  'sum.c',
  'thermograph.c',
)

value_needs = [number_dep]
value_dep = declare_dependency(
  link_with: static_library('value', value_sources, dependencies: value_needs),
  dependencies: value_needs,
)
