#include "quiz/rules/bs-working.h"

static void
free_row (gpointer data)
{
  BsRow *row = data;

  g_array_unref (row->digits);
  g_free (row);
}

static void
free_block (gpointer data)
{
  BsBlock *block = data;

  g_ptr_array_unref (block->rows);
  g_array_unref (block->brackets);
  g_free (block);
}

static void
free_method (gpointer data)
{
  BsMethod *method = data;

  g_array_unref (method->steps);
  g_ptr_array_unref (method->blocks);
  g_ptr_array_unref (method->strings);
  g_free (method);
}

BsWorking *
bs_working_new (const char *solved)
{
  BsWorking *self = g_new0 (BsWorking, 1);

  self->methods = g_ptr_array_new_with_free_func (free_method);
  self->solved = g_strdup (solved);
  return self;
}

void
bs_working_free (BsWorking *self)
{
  g_ptr_array_unref (self->methods);
  g_free (self->solved);
  g_free (self);
}

const char *
bs_method_take (BsMethod *self, char *string)
{
  g_ptr_array_add (self->strings, string);
  return string;
}

const char *
bs_method_keep (BsMethod *self, const char *text)
{
  return bs_method_take (self, g_strdup (text));
}

const char *
bs_method_printf (BsMethod *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  char *string = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return bs_method_take (self, string);
}

BsMethod *
bs_working_add_method (BsWorking *self, const char *name)
{
  BsMethod *method = g_new (BsMethod, 1);

  *method = (BsMethod){ name, self->solved, g_array_new (FALSE, FALSE, sizeof (BsStep)),
                        g_ptr_array_new_with_free_func (free_block),
                        g_ptr_array_new_with_free_func (g_free) };
  g_assert (self->methods->len < BS_MAX_METHODS);
  g_ptr_array_add (self->methods, method);
  return method;
}

BsBlock *
bs_method_add_block (BsMethod *self, BsBlock block)
{
  BsBlock *added = g_memdup2 (&block, sizeof block);

  added->rows = g_ptr_array_new_with_free_func (free_row);
  added->brackets = g_array_new (FALSE, FALSE, sizeof (BsBracket));
  g_ptr_array_add (self->blocks, added);
  return added;
}

BsRow *
bs_block_add_row (BsBlock *self, BsRow row)
{
  BsRow *added = g_memdup2 (&row, sizeof row);

  added->digits = g_array_new (FALSE, FALSE, sizeof (BsDigit));
  g_ptr_array_add (self->rows, added);
  return added;
}

void
bs_row_add_digit (BsRow *self, BsDigit digit)
{
  g_array_append_val (self->digits, digit);
}

BsDigit *
bs_row_get_digit (const BsRow *self, guint place)
{
  g_assert (place < self->digits->len);
  return &g_array_index (self->digits, BsDigit, self->digits->len - 1 - place);
}

guint
bs_method_add_step (BsMethod *self, const char *written, const char *spoken)
{
  const BsStep step = { written, spoken };

  return g_array_append_val (self->steps, step)->len;
}

char *
bs_method_print (const BsMethod *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->steps->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            g_array_index (self->steps, BsStep, i).written);
  return g_string_free (text, FALSE);
}

char *
bs_working_speak (const BsWorking *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->methods->len; i++)
    {
      const BsMethod *method = self->methods->pdata[i];

      g_string_append_printf (text, "%s%s.", i > 0 ? " " : "", method->name);
      for (guint k = 0; k < method->steps->len; k++)
        g_string_append_printf (text, " %s", g_array_index (method->steps, BsStep, k).spoken);
    }
  return g_string_free (text, FALSE);
}
