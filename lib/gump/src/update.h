/* update.h - reading and writing the commands of an update.
 *
 * A command is stored as its line and a NUL, then a byte that says whether a text follows, then
 * any text and a NUL. Only commands that parse are stored.
 */
#pragma once
#include "model.h"

/* Sets all but `line`, `text` and `next`. F_TEXT is among `given` if a text follows. */
bool gump_parse_command(Span line, bool removal, GumpCommand *command, GumpError *error);

/* Steps through a list's lines and texts without parsing them. `text` may be set to NULL. */
bool gump_next_stored(const GumpCommands *list, size_t *at, const char **line, const char **text);

/* These two trust their arguments, and leave running out of memory to be found in the store. */
void gump_write_target(GumpUpdate *update, GumpVerb verb, GumpKind kind, int64_t serial);
/* Writes the fields in `given`. For F_TEXT, a NULL `text` is written as hasText 0. */
void gump_write_item(GumpUpdate *update, const GumpElement *element, uint64_t given,
                     const char *text);

/* The text that an item for this element would carry. */
static inline const char *item_text(const GumpElement *element)
{
    const char *text = kind_is(element->kind, TAIL_TEXT) ? element->tail : element->text;
    return text ? text : "";
}

/* All of the element's update fields, but for an id that an add would default to. */
uint64_t gump_fields_of_add(const GumpElement *element);

/* Whether a packet has room for the header's fields. */
bool gump_check_update_header(const GumpUpdate *update, GumpError *error);
