/* strict_json.h - whether what the server wrote is JSON, to the letter. */
#pragma once
#include "base/memory.h"

#include <json.h>
#include <string.h>

static inline bool is_strict_json(const char *text)
{
    char *ascii = memory_string(text);
    for (char *at = ascii; *at; at++) /* json-c 0.18's strict mode takes these for controls */
        if (*at & 0x80)
            *at = '~';
    json_tokener *tokener = json_tokener_new_ex(1000);
    json_tokener_set_flags(tokener, JSON_TOKENER_STRICT);
    json_object_put(json_tokener_parse_ex(tokener, ascii, (int)strlen(ascii) + 1));
    bool is_json = json_tokener_get_error(tokener) == json_tokener_success;
    json_tokener_free(tokener);
    free(ascii);
    return is_json;
}
