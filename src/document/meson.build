document_sources = files(
)

document_needs = [engine_dep, gio]
document_dep = declare_dependency(
  link_with: static_library('document', document_sources, dependencies: document_needs),
  dependencies: document_needs,
)
