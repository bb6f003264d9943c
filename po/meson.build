# Read here, so that a build folder notices a new language.
languages = import('fs').read('LINGUAS').split()
po_files = files('LINGUAS')
foreach language : languages
  po_files += files(language + '.po')
endforeach

catalogues = i18n.gettext(meson.project_name(), preset: 'glib', languages: languages)[0]
