app_sources = files(
  'application.c',
  'board-widget.c',
  'canvas/board-input.c',
  'canvas/board-pen.c',
  'canvas/board-play.c',
  'canvas/stand-ins.c',
  'canvas/tiles.c',
  'canvas/viewport.c',
  'context.c',
  'figure-view.c',
  'long-text.c',
  'panel/chart-view.c',
  'panel/fact-view.c',
  'panel/inquiry.c',
  'panel/side-panel.c',
  'settings.c',
  'tool-strip.c',
  'widgets.c',
  'window.c',
)

app_needs = [draw_dep, gtk, adwaita]
app_dep = declare_dependency(
  link_with: static_library('app', app_sources, dependencies: app_needs),
  dependencies: app_needs,
)

upstar = executable(
  'upstar',
  'main.c',
  resources,
  dependencies: app_dep,
  build_by_default: false,
)
