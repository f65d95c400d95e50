/* json_writer.h - appends JSON to a buffer, with no tree in between.
 *
 * The caller adds the brackets. Each element of an array begins with json_put_element, and each
 * member of an object with json_put_name: those two add the commas.
 */
#pragma once
#include "base/buffer.h"

void json_put_element(Buffer *out);
void json_put_name(Buffer *out, const char *name);

/* A string of any bytes, which are cleaned as by text_clean. */
void json_put_text(Buffer *out, const char *text, size_t length);

/* A string of styled text, without its spans or with them. */
void json_put_plain(Buffer *out, const char *styled);
void json_put_styled(Buffer *out, const char *styled);

/* A member whose value is styled text, without its spans. */
void json_put_plain_member(Buffer *out, const char *name, const char *styled);

void json_put_integer(Buffer *out, int64_t integer);

/* To so many significant digits; 17 loses nothing. JSON has no infinity or NaN, so those are null.
 */
void json_put_number(Buffer *out, double number, int digits);
