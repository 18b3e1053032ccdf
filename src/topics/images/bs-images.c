#include "topics/images/bs-images.h"

/* A bitmap uses WIDTH, HEIGHT, KEY and BITS. */
enum
{
  WIDTH,
  HEIGHT,
  DEPTH,
  COLOURS,
  UNIT,
  KEY,
  BITS
};
enum
{
  COLOURS_FOR_DEPTH = BS_N_CHAIN_SLIPS,
  SIDES_ADDED,
  DEPTH_FORGOTTEN,
  DEPTH_TOO_LOW,
  DEPTH_TOO_HIGH,
  COLOURS_HALVED,
  COLOURS_SWAPPED,
  GREYS_SWAPPED,
  MIRRORED,
  UPSIDE_DOWN,
  BY_COLUMNS,
  ZIGZAG
};

#define MOST_SIDE 1000000
#define MOST_DEPTH 64

#define SIZE (1 << BS_IMAGES_SIZE)
#define DEPTHS (1 << BS_IMAGES_DEPTH_FOR | SIZE)
#define BITMAPS (1 << BS_IMAGES_TO_PICTURE | 1 << BS_IMAGES_FROM_PICTURE)

static const BsVerbInfo verbs[] = {
  { "to-picture", "to-picture white 1001 0110 0000 0110" },
  { "from-picture", "from-picture white .##. #..# #### #..#" },
  { "depth-for", "depth-for 200" },
  { "image-size", "image-size 800 600 24 kB" },
};

static const BsSkillInfo skills[] = {
  [BS_IMAGES_TO_PICTURE] = { "to-picture", 65, "to-picture white 1001 0110 0000 0110", BS_IN_BIN,
                             BS_GCSE, N_ ("Paint a picture from its bits"),
                             N_ ("A picture is a grid of pixels, stored row by row from the top "
                                 "left. Cut the bits into rows as wide as the picture, and give "
                                 "each pixel the colour that its bits stand for.") },
  [BS_IMAGES_FROM_PICTURE] = { "from-picture", 66, "from-picture white .##. #..# #### #..#",
                               BS_IN_BIN, BS_GCSE, N_ ("Write a picture as bits"),
                               N_ ("Go through the pixels as you read a page: from left to right, "
                                   "and from top to bottom. For each, write the bits that stand "
                                   "for its colour.") },
  [BS_IMAGES_DEPTH_FOR] = { "depth-for", 67, "depth-for 200", BS_IN_DEC, BS_EVERY_COURSE,
                            N_ ("Colour depth"),
                            N_ ("The colour depth is the number of bits in one pixel. Every colour "
                                "needs a pattern of its own, and each bit doubles the patterns. "
                                "Double until you have enough.") },
  [BS_IMAGES_SIZE] = { "image-size", 68, "image-size 800 600 24 kB", BS_IN_DEC, BS_EVERY_COURSE,
                       N_ ("The size of a picture"),
                       N_ ("Width times height gives the pixels. Multiply by the colour depth for "
                           "the bits, and then change the unit. If you are given a number of "
                           "colours, find the depth first.") },
};

static const BsSlipInfo slips[] = {
  BS_CHAIN_SLIPS (SIZE),
  [COLOURS_FOR_DEPTH] = { "colours-for-depth", DEPTHS, N_ ("Colours used in place of bits"),
                          N_ ("It looks as if you used the number of colours in place of the bits"),
                          N_ ("A pixel stores only which colour it has, and 4 bits already tell 16 "
                              "colours apart.") },
  [SIDES_ADDED] = { "sides-added", SIZE, N_ ("Width and height added"),
                    N_ ("It looks as if you added the width and the height"),
                    N_ ("Every row is full of pixels, so multiply them.") },
  [DEPTH_FORGOTTEN] = { "depth-forgotten", SIZE, N_ ("Colour depth forgotten"),
                        N_ ("It looks as if you left out the colour depth"),
                        N_ ("Multiply the pixels by the bits that each one takes.") },
  [DEPTH_TOO_LOW] = { "depth-too-low", DEPTHS, N_ ("One bit too few for the colours"),
                      N_ ("It looks as if you gave each pixel one bit too few"),
                      N_ ("Every colour needs a pattern, even if some patterns are then spare.") },
  [DEPTH_TOO_HIGH] = { "depth-too-high", DEPTHS, N_ ("One bit too many for the colours"),
                       N_ ("It looks as if you gave each pixel one bit too many"),
                       N_ ("All zeros is a pattern too, so 3 bits are enough for 8 colours.") },
  [COLOURS_HALVED] = { "halved", DEPTHS, N_ ("Colours halved to get the bits"),
                       N_ ("It looks as if you halved the number of colours"),
                       N_ ("Each bit doubles the colours. It does not add two.") },
  [COLOURS_SWAPPED] = { "colours-swapped", BITMAPS, N_ ("Black and white swapped"),
                        N_ ("It looks as if you swapped black and white"),
                        N_ ("The question says which bits stand for which colour.") },
  [GREYS_SWAPPED] = { "greys-swapped", BITMAPS, N_ ("The two greys swapped"),
                      N_ ("It looks as if you swapped the two greys"),
                      N_ ("The higher the number, the lighter the pixel.") },
  [MIRRORED] = { "mirrored", BITMAPS, N_ ("Rows taken from the right"),
                 N_ ("It looks as if you went from right to left"),
                 N_ ("Every row starts at the left.") },
  [UPSIDE_DOWN] = { "upside-down", BITMAPS, N_ ("Rows taken from the bottom"),
                    N_ ("It looks as if you started at the bottom"),
                    N_ ("The first row is the top one.") },
  [BY_COLUMNS] = { "by-columns", BITMAPS, N_ ("Pixels taken by columns"),
                   N_ ("It looks as if you went down the columns"),
                   N_ ("Go along each row, as you read a page.") },
  [ZIGZAG] = { "zigzag", BITMAPS, N_ ("Alternate rows taken backwards"),
               N_ ("It looks as if you turned round at the end of each row"),
               N_ ("Every row starts at the left.") },
};

gboolean
bs_question_has_bitmap (BsQuestion question)
{
  return question.verb <= BS_IMAGES_FROM_PICTURE;
}

BsBitmap
bs_question_as_bitmap (BsQuestion question)
{
  BsBitmap bitmap = { question.operands[KEY], question.operands[WIDTH], question.operands[HEIGHT] };

  bs_bitmap_set_bits (&bitmap, (BsPattern){ question.operands[BITS] });
  return bitmap;
}

static BsQuestion
ask_bitmap (BsImagesTask task, BsBitmap bitmap)
{
  return (BsQuestion){
    &bs_images_topic,
    task,
    { bitmap.columns, bitmap.rows, [KEY] = bitmap.key, [BITS] = bs_bitmap_get_bits (bitmap).bits }
  };
}

BsImage
bs_question_as_image (BsQuestion question)
{
  const guint64 *operands = question.operands;

  return (BsImage){ operands[WIDTH], operands[HEIGHT],
                    operands[COLOURS] != 0 ? g_bit_storage (operands[COLOURS] - 1)
                                           : operands[DEPTH],
                    operands[COLOURS], operands[UNIT] };
}

static BsChain
work_out (BsImage self)
{
  BsChain chain = { BS_WHOLE (self.width) };

  bs_chain_add (&chain, (BsLink){ BS_TIMES, BS_WHOLE (self.height), BS_UNIT_NONE, N_ ("pixels"),
                                  N_ ("How many pixels does the picture have?"),
                                  N_ ("Every row has as many pixels as the picture is wide."),
                                  .singular = N_ ("pixel") });
  bs_chain_add (&chain,
                (BsLink){ BS_TIMES, BS_WHOLE (self.depth), BS_UNIT_BIT,
                          .prompt = N_ ("How many bits do the pixels take?"),
                          .why = N_ ("Every pixel takes as many bits as the colour depth.") });
  bs_chain_convert (&chain, BS_UNIT_BIT, self.unit);
  return chain;
}

BsQuestion
bs_image_ask_bits_for (BsImage self)
{
  BsQuestion question;

  if (!bs_question_parse (bs_answer_printf ("bits-for %u", self.colours).text, &question, NULL))
    g_assert_not_reached ();
  return question;
}

static BsChain
get_chain (BsQuestion question)
{
  return question.verb == BS_IMAGES_SIZE ? work_out (bs_question_as_image (question))
                                         : (BsChain){ 0 };
}

/* The third number is the depth, unless the word "colours" follows it. */
static gboolean
parse_size (BsOperands *words, guint64 *operands)
{
  static const char *const measures[] = { "bits", "colours", "colors", NULL };
  const gboolean has_measure = g_strv_length ((char **) words->words + words->last) > 5;
  BsOperands ahead = { words->words, words->last + 3 };
  guint64 measure = 0;

  if (has_measure && !bs_operands_choice (&ahead, measures, &measure))
    return FALSE;
  return bs_operands_count (words, 1, MOST_SIDE, &operands[WIDTH])
         && bs_operands_count (words, 1, MOST_SIDE, &operands[HEIGHT])
         && (measure == 0 ? bs_operands_count (words, 1, MOST_DEPTH, &operands[DEPTH])
                          : bs_operands_count (words, 2, G_MAXUINT32, &operands[COLOURS]))
         && (!has_measure || bs_operands_next (words) != NULL)
         && bs_operands_unit (words, &operands[UNIT]);
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  BsBitmap bitmap;

  if (question->verb == BS_IMAGES_DEPTH_FOR)
    return bs_operands_count (words, 2, G_MAXUINT32, &question->operands[COLOURS]);
  if (question->verb == BS_IMAGES_SIZE)
    return parse_size (words, question->operands);
  if (!bs_operands_bitmap (words, question->verb == BS_IMAGES_FROM_PICTURE, &bitmap))
    return FALSE;
  *question = ask_bitmap (question->verb, bitmap);
  return TRUE;
}

static char *
write_operands (BsQuestion question)
{
  if (bs_question_has_bitmap (question))
    {
      const BsBitmap bitmap = bs_question_as_bitmap (question);

      return g_strjoin (" ", bs_bitmap_key_word (bitmap.key),
                        bs_bitmap_write (bitmap, question.verb == BS_IMAGES_FROM_PICTURE).text,
                        NULL);
    }

  const BsImage image = bs_question_as_image (question);
  if (question.verb == BS_IMAGES_DEPTH_FOR)
    return g_strdup_printf ("%u", image.colours);
  return g_strdup_printf ("%u %u %u %s%s", image.width, image.height,
                          image.colours != 0 ? image.colours : image.depth,
                          image.colours != 0 ? "colours " : "", bs_unit_word (image.unit));
}

/* Most pictures are symmetrical, which makes them look like faces and creatures. */
static BsBitmap
draw_bitmap (guint level, BsRandom *random)
{
  BsBitmap bitmap = { level == 3 ? BS_KEY_GREYS : BS_KEY_WHITE, 4, level == 3 ? 3 : 4 };
  const gboolean is_mirrored = bs_random_below (random, 3) != 0;

  if (level == 2)
    {
      bitmap.key = BS_PICK (random, BS_KEY_WHITE, BS_KEY_BLACK, BS_KEY_BLACK);
      bitmap.columns = bs_random_between (random, 5, 6);
    }

  const guint depth = bs_bitmap_get_depth (bitmap);
  for (guint row = 0; row < bitmap.rows; row++)
    for (guint column = 0; column < bitmap.columns; column++)
      {
        const guint first = row * bitmap.columns, opposite = bitmap.columns - 1 - column;

        bitmap.codes[first + column] = is_mirrored && opposite < column
                                           ? bitmap.codes[first + opposite]
                                           : bs_random_below (random, 1u << depth);
      }
  /* Two pixels differ from the first, so that the picture is never one colour. */
  bitmap.codes[bitmap.columns + 1] = bitmap.codes[2 * bitmap.columns - 2] =
      bitmap.codes[0] ^ bs_mask (depth);
  return bitmap;
}

static guint
draw_colours (guint level, BsRandom *random)
{
  const guint power = 1u << bs_random_between (random, level == 1 ? 1 : 2, level < 3 ? 7 : 12);

  if (level == 1)
    return power * BS_PICK (random, 1, 2);
  if (level == 3 && power >= 512)
    return BS_PICK (random, 300, 500, 1000, 2000, 4096, 5000, 30000, 65536, 1000000, 16777216);
  return power + (level == 3 ? 1 : bs_random_between (random, 2, power - 1));
}

static BsQuestion
propose_size (guint level, BsRandom *random)
{
  static const guint screens[][2] = {
    { 320, 200 },  { 400, 300 },  { 500, 400 },   { 640, 480 },   { 800, 600 },   { 1000, 750 },
    { 1024, 768 }, { 1280, 720 }, { 1920, 1080 }, { 2048, 1536 }, { 3000, 2000 }, { 4000, 3000 }
  };
  BsQuestion question = { &bs_images_topic, BS_IMAGES_SIZE };
  guint64 *operands = question.operands;

  if (level == 1)
    {
      operands[WIDTH] = BS_PICK (random, 4, 5, 6, 8, 10, 12, 20, 40, 100);
      operands[HEIGHT] = BS_PICK (random, 4, 5, 6, 8, 10, 20, 50);
      operands[DEPTH] = BS_PICK (random, 2, 3, 4, 8);
      operands[UNIT] = BS_PICK (random, BS_UNIT_BIT, BS_UNIT_BYTE, BS_UNIT_BYTE);
      return question;
    }

  const guint screen = bs_random_below (random, level == 2 ? 8 : G_N_ELEMENTS (screens));
  const guint is_upright = bs_random_below (random, 3) == 0;

  operands[WIDTH] = screens[screen][is_upright];
  operands[HEIGHT] = screens[screen][!is_upright];
  if (level == 3 && screen < 7)
    operands[COLOURS] = BS_PICK (random, 4, 6, 16, 20, 64, 100, 200, 256, 65536);
  else
    operands[DEPTH] =
        level == 2 ? BS_PICK (random, 4, 8, 16, 24, 32) : BS_PICK (random, 16, 24, 32);
  operands[UNIT] = level == 2 ? BS_PICK (random, BS_UNIT_BYTE, BS_UNIT_KB, BS_UNIT_KB, BS_UNIT_KIB)
                   : screen < 7 ? BS_PICK (random, BS_UNIT_KB, BS_UNIT_KIB)
                                : BS_PICK (random, BS_UNIT_MB, BS_UNIT_MIB);
  return question;
}

static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  level = bs_level_or_any (level, bits, random);
  if (skill == BS_IMAGES_SIZE)
    return propose_size (level, random);
  if (skill == BS_IMAGES_DEPTH_FOR)
    return (BsQuestion){ &bs_images_topic, skill, { [COLOURS] = draw_colours (level, random) } };
  return ask_bitmap (skill, draw_bitmap (level, random));
}

/* A size of level 1 needs no calculator. One of level 3 gives colours in place of a depth, is
 * rounded, or has a unit above KiB. */
static guint
get_level (BsQuestion question)
{
  const guint64 *operands = question.operands;
  const BsImage image = bs_question_as_image (question);

  if (bs_question_has_bitmap (question))
    return operands[KEY] == BS_KEY_GREYS                           ? 3
           : operands[KEY] == BS_KEY_WHITE && operands[WIDTH] <= 4 ? 1
                                                                   : 2;
  if (question.verb == BS_IMAGES_DEPTH_FOR)
    return bs_question_get_level (bs_image_ask_bits_for (image));

  const BsChain chain = work_out (image);
  if (image.colours != 0 || bs_chain_is_rounded (chain)
      || bs_unit_count_bits (image.unit) > bs_unit_count_bits (BS_UNIT_KIB))
    return 3;
  return image.unit <= BS_UNIT_BYTE && bs_chain_is_mental (chain) ? 1 : 2;
}

static BsAnswerFormat
get_format (BsQuestion question)
{
  if (question.verb == BS_IMAGES_DEPTH_FOR)
    return (BsAnswerFormat){ &bs_number_type, BS_BASE_DEC, .unit = NC_ ("typed", "bits bit") };
  return bs_bitmap_get_format (bs_question_as_bitmap (question),
                               question.verb == BS_IMAGES_TO_PICTURE);
}

static BsAnswer
solve (BsQuestion question)
{
  if (question.verb == BS_IMAGES_DEPTH_FOR)
    return bs_integer_write (bs_question_as_image (question).depth);
  return bs_bitmap_write (bs_question_as_bitmap (question), question.verb == BS_IMAGES_TO_PICTURE);
}

/* Which pixel a pupil who makes @slip takes for number @index of the file. */
static guint
find_pixel (guint slip, BsBitmap bitmap, guint index)
{
  const guint columns = bitmap.columns, rows = bitmap.rows;
  const guint column = index % columns, row = index / columns;

  if (slip == MIRRORED || (slip == ZIGZAG && row % 2 == 1))
    return row * columns + columns - 1 - column;
  if (slip == UPSIDE_DOWN)
    return (rows - 1 - row) * columns + column;
  return slip == BY_COLUMNS ? index % rows * columns + index / rows : index;
}

static void
make_bitmap_slip (guint slip, BsQuestion question, GArray *wrong)
{
  const gboolean paints = question.verb == BS_IMAGES_TO_PICTURE;
  const BsBitmap right = bs_question_as_bitmap (question);
  BsBitmap made = right;

  for (guint i = 0; i < right.columns * right.rows; i++)
    {
      const guint pixel = find_pixel (slip, right, i), code = right.codes[paints ? i : pixel];
      const gboolean is_grey = right.key == BS_KEY_GREYS && (code == 1 || code == 2);

      made.codes[paints ? pixel : i] = slip == COLOURS_SWAPPED || (slip == GREYS_SWAPPED && is_grey)
                                           ? code ^ bs_mask (bs_bitmap_get_depth (right))
                                           : code;
    }
  bs_answers_add (wrong, bs_bitmap_write (made, paints));
}

/* The depth that @slip leads to, or 0 if the slip is not about the depth. */
static guint
get_mistaken_depth (guint slip, BsImage image)
{
  if (slip == DEPTH_FORGOTTEN)
    return 1;
  if (image.colours == 0)
    return slip == COLOURS_FOR_DEPTH && image.depth < 32 ? 1u << image.depth : 0;
  return slip == COLOURS_FOR_DEPTH ? image.colours
         : slip == COLOURS_HALVED  ? image.colours / 2
         : slip == DEPTH_TOO_LOW   ? image.depth - 1
         : slip == DEPTH_TOO_HIGH  ? image.depth + 1
                                   : 0;
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  if (bs_question_has_bitmap (question))
    {
      make_bitmap_slip (slip, question, wrong);
      return;
    }

  BsImage seen = bs_question_as_image (question);
  const guint depth = get_mistaken_depth (slip, seen);

  if (question.verb == BS_IMAGES_DEPTH_FOR)
    {
      if (depth != 0)
        bs_answers_add (wrong, bs_integer_write (depth));
      if (slip == COLOURS_FOR_DEPTH)
        bs_answers_add (wrong, bs_integer_write ((gint64) bs_mask (seen.depth) + 1));
      return;
    }
  if (slip == SIDES_ADDED)
    seen = (BsImage){ seen.width + seen.height, 1, seen.depth, .unit = seen.unit };
  else if (depth != 0)
    seen.depth = depth;

  const BsChain chain = work_out (seen);
  if (slip < BS_N_CHAIN_SLIPS)
    bs_chain_make_slip (chain, slip, wrong);
  else
    bs_chain_add_as_slip (chain, wrong);
}

const BsTopicInfo bs_images_topic = {
  .id = "images",
  .name = N_ ("Pictures"),
  .emblem = "px",
  .group = BS_GROUP_MEDIA,
  .has_own_width = TRUE,
  BS_TOPIC_TABLES,
  .parse = parse,
  .write = write_operands,
  .propose = propose,
  .get_level = get_level,
  .get_format = get_format,
  .solve = solve,
  .get_chain = get_chain,
  .make_slip = make_slip,
};
