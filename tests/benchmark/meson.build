benchmark_sources = files(
  'benchmark.c',
  'expressions.c',
  'latency.c',
  'lattice.c',
  'lessons.c',
  'growth.c',
  'scale.c',
  'sweeps.c',
  'worksheets.c',
)

executable('upstar-benchmark', benchmark_sources, dependencies: worksheet_dep)
