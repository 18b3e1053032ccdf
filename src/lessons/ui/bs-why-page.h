/* See Why: the goals of a lesson that explain one slip. */
#pragma once

#include "quiz/rules/bs-question.h"
#include "ui/widgets/bs-page.h"

#define BS_TYPE_WHY_PAGE (bs_why_page_get_type ())
G_DECLARE_FINAL_TYPE (BsWhyPage, bs_why_page, BS, WHY_PAGE, BsPage)

/* It ends by going back, or if @leads_to_work, in the lesson of @skill. */
BsPage *bs_why_page_new (BsSkill skill, BsSlip slip, gboolean leads_to_work);

/* FALSE for a @slip that names no cause, and for a skill whose lesson has no goals. */
gboolean bs_why_can_show (BsSkill skill, BsSlip slip);
/* A button that opens the page. It is hidden unless bs_why_can_show(). */
GtkWidget *bs_why_button_new (const char *label, BsSkill skill, BsSlip slip,
                              gboolean leads_to_work);
