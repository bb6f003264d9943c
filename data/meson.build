install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')

# For the program to run from the build folder.
compiled_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: files(app_id + '.gschema.xml'),
)

i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)
