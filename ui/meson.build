resources = gnome.compile_resources(
  'resources',
  'upstar.gresource.xml',
  source_dir: ['.', '../icons', '../data', '..'],
  c_name: 'upstar',
)
