engine_sources = files(
  'analysis.c',
  'bid.c',
  'calculation.c',
  'chart.c',
  'day-chart.c',
  'day-classes.c',
  'day-queries.c',
  'engine.c',
  'experiments.c',
  'explanation.c',
  'findings.c',
  'move-verdicts.c',
  'number-analysis.c',
  'number-portrait.c',
  'number-table.c',
  'other-play.c',
  'part-values.c',
  'read-sum.c',
  'reply.c',
  'reveal.c',
  'review.c',
  'rounds.c',
  'sum-values.c',
  'tabulation.c',
  'worker.c',
)

engine_needs = [explain_dep, lang_dep]
engine_dep = declare_dependency(
  link_with: static_library('engine', engine_sources, dependencies: engine_needs),
  dependencies: engine_needs,
)
