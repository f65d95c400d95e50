/* spans.h - styled text as the JSON that the browser reads. */
#pragma once
#include "net/render.h"

/* ["Text", [span, ...]], or nothing if the look leaves all of the text out. */
void spans_text_message(Buffer *out, const char *styled, Look look);

/* ["Prompt", {"spans": [span, ...], "secret": false}] */
void spans_prompt_message(Buffer *out, const char *styled, bool secret, Look look);
void spans_revised_prompt_message(Buffer *out, const char *styled, Look look);
void spans_data_message(Buffer *out, const char *package, const char *json);
