/* phrase.h - a writer's text: styled, with gaps such as $Player and ${gold} to be filled. */
#pragma once
#include "dialog/path.h"
#include "world/world.h"

/* The caller frees it. NULL if a ${ is not followed by an attribute and a }. */
char *phrase_compile(const char *text);

bool phrase_shows_visits(const char *phrase);

/* Appends styled text. What fills a gap is never looked at for markup or further gaps. */
void phrase_fill(Buffer *out, const char *phrase, const World *world, const Talkers *talkers,
                 const char *view);

/* Appends it without styles, and with its gaps as they were written. */
void phrase_plain(Buffer *out, const char *phrase);
