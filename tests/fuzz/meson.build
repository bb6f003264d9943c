# Each entry is the target NAME.c, with its seeds and past findings in cases/NAME.
fuzz_targets = ['expression', 'position', 'document']

# `search` sets up a build whose code is instrumented in this way.
is_instrumented = get_option('c_args').contains('-fsanitize=fuzzer-no-link')

foreach name : fuzz_targets
  sources = files(name + '.c', 'target.c')
  needs = [calculator_dep, lesson_dep]
  test(
    'fuzz-cases-' + name,
    executable('replay-' + name, sources, 'replay.c', dependencies: needs),
    args: meson.current_source_dir() / 'cases' / name,
    suite: 'unit',
    protocol: 'tap',
    env: {'LC_ALL': 'C.UTF-8'},
    timeout: 300,
  )
  if is_instrumented
    executable('fuzz-' + name, sources, dependencies: needs, link_args: '-fsanitize=fuzzer')
  endif
endforeach
