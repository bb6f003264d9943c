icon_folder = get_option('datadir') / 'icons/hicolor'
install_data('scalable/apps' / app_id + '.svg', install_dir: icon_folder / 'scalable/apps')
install_data('symbolic/apps' / app_id + '-symbolic.svg', install_dir: icon_folder / 'symbolic/apps')
install_data('scalable/mimetypes' / app_id + '-document.svg', install_dir: icon_folder / 'scalable/mimetypes')
