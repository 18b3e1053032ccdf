#include "numbers/bs-question.h"

const BsConversion bs_conversions[BS_N_CONVERSIONS] = {
  { BS_BASE_BIN, BS_BASE_DEC }, { BS_BASE_DEC, BS_BASE_BIN }, { BS_BASE_OCT, BS_BASE_DEC },
  { BS_BASE_DEC, BS_BASE_OCT }, { BS_BASE_HEX, BS_BASE_DEC }, { BS_BASE_DEC, BS_BASE_HEX },
  { BS_BASE_BIN, BS_BASE_OCT }, { BS_BASE_OCT, BS_BASE_BIN }, { BS_BASE_BIN, BS_BASE_HEX },
  { BS_BASE_HEX, BS_BASE_BIN }, { BS_BASE_OCT, BS_BASE_HEX }, { BS_BASE_HEX, BS_BASE_OCT },
};

gboolean
bs_conversion_equal (BsConversion one, BsConversion other)
{
  return one.from == other.from && one.to == other.to;
}

guint
bs_conversion_index (BsConversion conversion)
{
  for (guint i = 0; i < BS_N_CONVERSIONS; i++)
    if (bs_conversion_equal (bs_conversions[i], conversion))
      return i;
  g_return_val_if_reached (0);
}
