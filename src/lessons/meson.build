activities += 'lesson'
sources += files(
  'model/bs-lesson-activity.c',
  'model/bs-lesson-history.c',
  'model/bs-lesson.c',
  'model/bs-lessons-summary.c',
  'rules/bs-lesson-book.c',
  'rules/bs-probe.c',
  'text/bs-lesson-text.c',
)
ui_sources += files(
  'ui/bs-goal-view.c',
  'ui/bs-lesson-desk.c',
  'ui/bs-lesson-links.c',
  'ui/bs-lesson-page.c',
  'ui/bs-lessons-feature.c',
  'ui/bs-why-page.c',
)
ui_templates += ['lessons/ui/lessons.css']

# A topic's lessons are found by their file's name.
topics_folder = meson.project_source_root() / 'src' / 'topics'
lesson_lines = []
foreach topic : topics
  if import('fs').is_file(topics_folder / topic / 'lessons.xml')
    lesson_lines += '    <file>@0@/lessons.xml</file>'.format(topic)
  endif
endforeach
sources += gnome.compile_resources(
  'bs-lessons-resource',
  configure_file(
    input: 'lessons.gresource.xml.in',
    output: 'lessons.gresource.xml',
    configuration: {'FILES': '\n'.join(lesson_lines)},
  ),
  source_dir: topics_folder,
  c_name: 'bs_lessons',
)
