/* request.c - reading a request's arguments, and writing its answer. */
#include "request.h"

bool studio_refuse(StudioCall *call, int status, const char *format, ...)
{
    Buffer reason = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&reason, format, arguments);
    va_end(arguments);
    game_refuse_text(call->game, buffer_text(&reason));
    buffer_free(&reason);
    call->status = status;
    return false;
}

const char *studio_text(const StudioCall *call, const char *name)
{
    json_object *member = json_object_object_get(call->arguments, name);
    if (!json_object_is_type(member, json_type_string))
        return NULL;
    const char *text = json_object_get_string(member);
    return strlen(text) == (size_t)json_object_get_string_len(member) ? text : NULL;
}

const char *studio_required(StudioCall *call, const char *name)
{
    const char *text = studio_text(call, name);
    if (!text)
        studio_refuse(call, 400, "The request needs a text called \"%s\".", name);
    return text;
}

void studio_put_text(Buffer *out, const char *name, const char *text)
{
    if (text)
        json_put_plain_member(out, name, text);
}

void studio_put_integer(Buffer *out, const char *name, int64_t integer)
{
    json_put_name(out, name);
    json_put_integer(out, integer);
}

void studio_put_boolean(Buffer *out, const char *name, bool boolean)
{
    json_put_name(out, name);
    buffer_add_text(out, boolean ? "true" : "false");
}

void studio_open(Buffer *out, const char *name, char bracket)
{
    if (name)
        json_put_name(out, name);
    else
        json_put_element(out);
    buffer_add_byte(out, bracket);
}
