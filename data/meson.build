subdir('icons')
