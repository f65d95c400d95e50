/* render.h - styled text as the bytes for a terminal: coloured, cleaned and wrapped.
 *
 * Any message may quote a player, so a line that wrapping makes never looks like a new message: it
 * is indented further than the line that it continues, and in speech it starts with a bar.
 */
#pragma once
#include "net/net.h"

/* Everything about a client that changes how a message is rendered. */
typedef struct {
    uint16_t width; /* 0 for no wrapping */
    uint8_t colour; /* COLOUR_OFF and so on */
    bool ascii : 1, screen_reader : 1, browser : 1, speech : 1;
    bool links : 1; /* it takes MXP */
} Look;

static inline uint32_t look_key(Look look)
{
    return look.width << 8 | look.links << 6 | look.colour << 3 | look.ascii << 2 |
           look.screen_reader << 1 | look.browser;
}

/* Both end in the plain colour, and neither appends the byte 255. */
void render_lines(Buffer *out, const char *styled, Look look);
void render_prompt(Buffer *out, const char *styled, Look look);
