probe = shared_module(
  'probe',
  files('probe/probe.c', 'probe/rest.c', 'probe/tree.c'),
  c_args: '-fno-sanitize=all', # its clock is read before a sanitizer has started
  dependencies: gtk,
)

stall_probe = shared_module(
  'stall-probe',
  'stall-probe.c',
  c_args: '-fno-sanitize=all',
  dependencies: [pangocairo, gmp],
)

alias_target('probes', probe, stall_probe)

# Each entry is the script test_NAME.py.
window_tests = [
  'application',
  'calculator',
  'drawing',
  'lattice',
  'laboratory',
  'numbers',
  'side_panel',
  'grids',
  'board',
  'documents',
  'notebook',
  'export',
  'lessons',
  'lesson_safety',
  'questions',
  'why',
  'game_tree',
  'conventions',
  'monkey',
  'library',
  'worksheet',
  'projector',
  'everyone',
  'frames',
  'layout',
  'huge',
]

foreach name : window_tests
  test(
    name,
    find_program('run'),
    args: files('test_@0@.py'.format(name)),
    suite: 'window',
    depends: [upstar, upstar_cli, compiled_schemas, catalogues, probe, stall_probe],
    env: {'UPSTAR': upstar.full_path(), 'UPSTAR_PROBE': probe.full_path()},
    timeout: 900,
  )
endforeach
