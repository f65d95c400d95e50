/* messages.h - every text that the server shows to players.
 *
 * The defaults are in each kit's messages.yaml or messages/, and a world's messages.yaml replaces
 * any of them. Nested keys join with dots, as in "say.others".
 */
#pragma once
#include "base/buffer.h"

typedef struct Messages Messages;

/* Fills {name} in a message, and {Name} with a capital. The text is inserted as it is. */
typedef struct {
    const char *name, *text;
} Argument;

/* ARGUMENTS({"who", name}, {"text", words}) */
#define ARGUMENTS(...) ((const Argument[]){__VA_ARGS__, {NULL, NULL}})

/* Styled text with its placeholders unfilled, or NULL for an unknown key. */
const char *messages_find(const Messages *messages, const char *key);

/* Appends the message. `arguments` may be NULL. An unknown key stands for itself. */
void messages_format(const Messages *messages, Buffer *out, const char *key,
                     const Argument *arguments);

/* The same for any styled text. A placeholder that has no argument stays as it is. */
void messages_fill(Buffer *out, const char *styled, const Argument *arguments);

/* Appends every default message, as a messages.yaml that a translator can start from. */
void messages_write_defaults(Buffer *out);
