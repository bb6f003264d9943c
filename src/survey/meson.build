survey_sources = files(
)

survey_needs = [solve_dep]
survey_dep = declare_dependency(
  link_with: static_library('survey', survey_sources, dependencies: survey_needs),
  dependencies: survey_needs,
)
