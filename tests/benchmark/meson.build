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

if have_window
  alias_target(
    'window-benchmark',
    executable('empty-window', 'empty-window.c', dependencies: adwaita),
    shared_module('frame-probe', 'frame-probe.c', dependencies: gtk),
  )
endif
