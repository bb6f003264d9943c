engine_sources = files(
  'engine.c',
  'rounds.c',
  'worker.c',
  'jobs/analysis.c',
  'jobs/bid.c',
  'jobs/calculation.c',
  'jobs/chart.c',
  'jobs/day-chart.c',
  'jobs/day-classes.c',
  'jobs/day-queries.c',
  'jobs/experiments.c',
  'jobs/explanation.c',
  'jobs/findings.c',
  'jobs/move-verdicts.c',
  'jobs/number-analysis.c',
  'jobs/number-portrait.c',
  'jobs/number-table.c',
  'jobs/other-play.c',
  'jobs/part-values.c',
  'jobs/read-sum.c',
  'jobs/reply.c',
  'jobs/review.c',
  'jobs/sum-values.c',
  'jobs/tabulation.c',
)

engine_needs = [explain_dep, lang_dep]
engine_dep = declare_dependency(
  link_with: static_library('engine', engine_sources, dependencies: engine_needs),
  dependencies: engine_needs,
)
