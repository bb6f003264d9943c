resources = gnome.compile_resources(
  'resources',
  'upstar.gresource.xml',
  source_dir: ['.', '../icons'],
  c_name: 'upstar',
)
