benchmark_sources = files(
  'benchmark.c',
  'expressions.c',
  'latency.c',
  'lattice.c',
  'lessons.c',
  'growth.c',
  'opponent.c',
  'scale.c',
  'sweeps.c',
  'worksheets.c',
)

benchmark = executable('upstar-benchmark', benchmark_sources, dependencies: worksheet_dep)

foreach name, speed : {'digests': 'quick', 'slow-digests': 'slow'}
  test(
    name,
    find_program('check-digests.py'),
    args: [benchmark, speed],
    suite: speed == 'slow' ? 'slow' : 'benchmark',
    env: english,
    priority: 1,
    timeout: 300,
  )
endforeach

if have_window
  alias_target(
    'window-benchmark',
    executable('empty-window', 'empty-window.c', dependencies: adwaita),
    shared_module('frame-probe', 'frame-probe.c', dependencies: gtk),
  )
endif
