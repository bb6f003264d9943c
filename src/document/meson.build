document_sources = files(
  'document-edit.c',
  'document-file.c',
  'document.c',
  'drawing.c',
  'export-file.c',
  'fields.c',
  'history.c',
  'key-lines.c',
  'migration.c',
  'names.c',
  'page-convention.c',
  'page-keys.c',
  'page-read.c',
  'page-request.c',
  'page-write.c',
  'page.c',
  'reveal.c',
  'sections.c',
  'table.c',
  'view-state.c',
  'workspace.c',
)

document_needs = [engine_dep, gio]
document_dep = declare_dependency(
  link_with: static_library('document', document_sources, dependencies: document_needs),
  dependencies: document_needs,
)
