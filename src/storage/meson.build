storage_sources = files('files.c', 'progress.c')

storage_needs = [lesson_dep, gio]
