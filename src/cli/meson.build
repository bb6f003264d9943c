cli_sources = files(
  'analyze.c',
  'command.c',
  'eval.c',
  'explain.c',
  'help.c',
  'main.c',
  'output.c',
  'prompt.c',
  'session.c',
  'sweep.c',
)

upstar_cli = executable(
  'upstar-cli',
  cli_sources,
  dependencies: [draw_dep, json_glib, libedit],
  install: true,
)
