/* What a topic implements, and the topics, skills and slips that there are. Strings for people are
 * English, marked with N_(), and quiz/text translates them. */

#pragma once

#include "bs-topic-list.h"
#include "quiz/rules/bs-answer-type.h"
#include "quiz/rules/bs-chain.h"
#include "quiz/rules/bs-near-miss.h"
#include "quiz/rules/bs-operands.h"

/* Topics, and skills and slips across all topics, are numbered from 0. The numbers change when one
 * is added, so files hold ids. A `guint skill` or `guint slip` is an index into one topic's table.
 */
typedef guint BsTopic;
typedef guint BsSkill;
typedef guint BsSlip;

#define BS_MAX_SKILLS 128
#define BS_SLIP_NONE G_MAXUINT
#define BS_N_LEVELS 3

typedef struct _BsTopicInfo BsTopicInfo;

/* A plain value. Only its topic knows what the verb, the operands and the text mean. */
typedef struct
{
  const BsTopicInfo *topic;
  guint verb;           /* an index into the topic's verbs */
  guint64 operands[12]; /* 0 where unused */
  const char *text;     /* interned, for whatever is no number; or NULL */
} BsQuestion;

/* What a drawn question should be like. */
typedef struct
{
  guint bits;          /* 4, 8, 12 or 16; where the level needs another width, the level wins */
  const GArray *asked; /* of BsQuestion, to avoid while others are left; may be NULL */
  BsSlip reveal;       /* a slip that should give a wrong answer, or BS_SLIP_NONE */
  guint level;         /* from 1 to BS_N_LEVELS, or 0 for any */
} BsDrawConstraints;

/* Sets of bases. */
#define BS_IN_BIN (1u << BS_BASE_BIN)
#define BS_IN_OCT (1u << BS_BASE_OCT)
#define BS_IN_DEC (1u << BS_BASE_DEC)
#define BS_IN_HEX (1u << BS_BASE_HEX)

/* Sets of the courses that teach a skill. docs/questions.md names the documents. */
#define BS_ESO (1u << 0) /* and Bachillerato */
#define BS_GCSE (1u << 1)
#define BS_IGCSE (1u << 2)
#define BS_A_LEVEL (1u << 3)
#define BS_N_COURSES 4
#define BS_EVERY_COURSE ((1u << BS_N_COURSES) - 1)

/* The shelves of the map. */
typedef enum
{
  BS_GROUP_NUMBERS,
  BS_GROUP_ARITHMETIC,
  BS_GROUP_FRACTIONS,
  BS_GROUP_MEDIA,
  BS_GROUP_SENDING,
} BsGroup;
#define BS_N_GROUPS 5

typedef struct
{
  const char *word;
  const char *example;     /* for error messages */
  gboolean takes_fraction; /* it has an operand in decimal that may have a point */
} BsVerbInfo;

typedef struct
{
  const char *id;
  /* Codes store it, so it never changes. It is unique among all skills, and below BS_MAX_SKILLS. */
  guint number;
  const char *example; /* a question to show as a worked example */
  guint bases;         /* BS_IN_… for each that its questions and answers are written in */
  guint courses;       /* BS_ESO and so on, for each that teaches it */
  const char *name;
  const char *introduction; /* two or three sentences that teach it */
} BsSkillInfo;

#define BS_EVERY_SKILL G_MAXUINT

typedef struct
{
  const char *id;
  guint skills;         /* 1 << skill for each in which it can be made */
  const char *name;     /* for lists: "Carries dropped" */
  const char *headline; /* "It looks as if you left out the carries" */
  const char *advice;   /* NULL if the wording's slip_advice() gives it */
} BsSlipInfo;

struct _BsTopicInfo
{
  const char *id; /* "conversion" */
  const char *name;
  const char *emblem; /* about three characters, for the map */
  BsGroup group;
  gboolean has_own_width;    /* its questions do not have as many bits as the set, which only makes
                                them harder */
  const BsVerbInfo *verbs;   /* the first words of its questions */
  const BsSkillInfo *skills; /* in teaching order */
  const BsSlipInfo *slips;   /* where several explain an answer, the first is named */
  guint n_verbs, n_skills, n_slips;

  /* Sets the operands of a @question that has its verb. */
  gboolean (*parse) (BsOperands *words, BsQuestion *question);
  /* The words after the verb. */
  char *(*write) (BsQuestion question);
  /* Draws a question of about @bits bits, which should often be of @level unless that is 0. It is
   * called until one meets the constraints. Codes depend on what it draws, so that must not change
   * after a release. */
  BsQuestion (*propose) (guint skill, guint level, guint bits, BsRandom *random);
  /* From 1 to BS_N_LEVELS. */
  guint (*get_level) (BsQuestion question);
  /* These two are not called for a question that has a chain. */
  BsAnswerFormat (*get_format) (BsQuestion question);
  BsAnswer (*solve) (BsQuestion question);
  /* Adds the BsAnswers that @slip gives to @wrong. Right, empty and repeated ones are ignored. It
   * is called only for the slip's skills. */
  void (*make_slip) (guint slip, BsQuestion question, GArray *wrong);

  /* The rest are optional. */
  /* Without it each verb is a skill, in the same order. */
  guint (*get_skill) (BsQuestion question);
  /* The calculation of a size, from which the format, the answer and its accepted roundings
   * follow. It has no links for a question of another sort. */
  BsChain (*get_chain) (BsQuestion question);
  /* May replace the @error with which @text was refused as an answer. */
  void (*explain_refusal) (BsQuestion question, const char *text, GError **error);
  /* Replaces propose() where no level is asked for. The slip to reveal is an index. */
  BsQuestion (*draw) (guint skill, BsDrawConstraints constraints, BsRandom *random);
};

/* Fills the members of a topic from its arrays verbs, skills and slips. */
#define BS_TOPIC_TABLES                                                                            \
  .verbs = verbs, .skills = skills, .slips = slips, .n_verbs = G_N_ELEMENTS (verbs),               \
  .n_skills = G_N_ELEMENTS (skills), .n_slips = G_N_ELEMENTS (slips)

#define BS_DECLARE_TOPIC(name) extern const BsTopicInfo bs_##name##_topic;
BS_FOR_EACH_TOPIC (BS_DECLARE_TOPIC)

/* For propose(): @level, or one for a set of @bits if that is 0. */
guint bs_level_or_any (guint level, guint bits, BsRandom *random);

/* For propose(): one of the whole numbers that follow @random. */
#define BS_PICK(random, ...)                                                                       \
  (((const guint[]){                                                                               \
      __VA_ARGS__ })[bs_random_below (random, G_N_ELEMENTS (((const guint[]){ __VA_ARGS__ })))])

guint bs_topic_count (void);
const BsTopicInfo *bs_topic_get_info (BsTopic topic);
const char *bs_topic_id (BsTopic topic);
/* The topic at @place in the order of the map, which goes group by group. */
BsTopic bs_topic_on_map (guint place);
/* The number across all topics for an @index into one of the tables of @topic. */
BsSkill bs_topic_get_skill (const BsTopicInfo *topic, guint index);
BsSlip bs_topic_get_slip (const BsTopicInfo *topic, guint index);

guint bs_skill_count (void);
/* Its topic, and its @index there. */
const BsTopicInfo *bs_skill_locate (BsSkill skill, guint *index);
const BsSkillInfo *bs_skill_get_info (BsSkill skill);
BsTopic bs_skill_get_topic (BsSkill skill);
/* The topic and the skill, such as "conversion/bin-dec". */
char *bs_skill_id (BsSkill skill);
gboolean bs_skill_from_id (const char *id, BsSkill *skill);
/* FALSE if no skill has that @number in codes. */
gboolean bs_skill_from_code_number (guint number, BsSkill *skill);

guint bs_slip_count (void);
/* Its topic and its @index there; or NULL and its BsNearMissKind. */
const BsTopicInfo *bs_slip_locate (BsSlip slip, guint *index);
/* NULL for BS_SLIP_NONE. */
const BsSlipInfo *bs_slip_get_info (BsSlip slip);
/* The name that scripts and files see, such as "reversed". Two topics may use the same one. */
const char *bs_slip_id (BsSlip slip);
/* Looks among the slips of the topic of @skill. Returns BS_SLIP_NONE for an unknown id. */
BsSlip bs_slip_from_id (BsSkill skill, const char *id);
gboolean bs_slip_applies (BsSlip slip, BsSkill skill);
/* The near misses come last, and belong to every topic. bs_slip_make() gives none. */
BsSlip bs_slip_for_near_miss (BsNearMissKind kind);
gboolean bs_slip_is_near_miss (BsSlip slip);
