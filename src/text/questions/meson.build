wording_sources = files('bs-question-text.c')
foreach topic : topics
  subdir(topic)
endforeach
