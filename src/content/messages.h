/* messages.h - every text that the server shows to players.
 *
 * The defaults are in each kit's messages.yaml or messages/, and a world's messages.yaml replaces
 * any of them. Nested keys join with dots, as in "say.others".
 */
#pragma once
#include "world/entity.h"

typedef struct Messages Messages;

/* The ways to speak of an entity: {who}, {who.the}, {who.they} and so on. */
typedef enum {
    NAME_PLAIN,
    NAME_THE,
    NAME_THEY,
    NAME_THEM,
    NAME_THEIR,
    NAME_THEIRS,
    NAME_THEMSELF,
} NameForm;

/* Ended by NULL. */
extern const char *const name_forms[];

typedef struct {
    Entity *entity;
    int64_t quantity;
    NameForm form;
} Referent;

/* Fills {name} in a message, and {Name} with a capital. The text is inserted as it is. With no
 * text, the subject is named, as so many if there is a quantity. */
typedef struct {
    const char *name, *text;
    Entity *subject;
    int64_t quantity;
} Argument;

/* ARGUMENTS({"who", .subject = who}, {"text", words}) */
#define ARGUMENTS(...) ((const Argument[]){__VA_ARGS__, {NULL, NULL}})

/* Styled text with its placeholders unfilled, or NULL for an unknown key. */
const char *messages_find(const Messages *messages, const char *key);

/* Appends the message. `arguments` may be NULL. An unknown key stands for itself. */
void messages_format(const Messages *messages, Buffer *out, const char *key,
                     const Argument *arguments);

/* The same for any styled text. A placeholder that has no argument stays as it is. */
void messages_fill(Buffer *out, const char *styled, const Argument *arguments);

/* The same, with another way to name subjects than by their own names. */
typedef void Namer(void *context, Buffer *out, Referent subject);
void messages_fill_naming(Buffer *out, const char *styled, const Argument *arguments, Namer *namer,
                          void *context);

/* Moves to the next placeholder's name and returns its length, or 0 at the end. */
size_t messages_next_placeholder(const char **cursor);

/* Appends every default message, as a messages.yaml that a translator can start from. */
void messages_write_defaults(Buffer *out);
