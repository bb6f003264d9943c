survey_sources = files(
  'day-cache.c',
  'antichain.c',
  'company.c',
  'day-layout.c',
  'day.c',
  'exhibit.c',
  'family.c',
  'measures.c',
  'periodicity.c',
)

survey_needs = [solve_dep]
survey_dep = declare_dependency(
  link_with: static_library('survey', survey_sources, dependencies: survey_needs),
  dependencies: survey_needs,
)
