/* Questions through their one-line form, for tests. Each of these fails the test if it fails. */

#pragma once

#include "quiz/text/bs-question-text.h"

BsQuestion parse_question (const char *line);
BsAnswer read_right_answer (BsQuestion question, const char *typed);
/* Also checks that no slip explains @typed, and that the working can be built. */
void assert_right (const char *line, const char *typed);
