/* json.h - writes a value as JSON. A table with the keys 1, 2, 3... or with none is an array. */
#pragma once
#include "world/value.h"

/* How the caller shows what JSON has no type for. Each function appends one JSON value. */
typedef struct {
    void (*put_text)(Buffer *out, const char *styled);
    void (*put_entity)(Buffer *out, EntityId id, const void *context);
    const void *context;
    int digits; /* of a number that is not whole */
} JsonForm;

void value_put_json(Buffer *out, Value value, const JsonForm *form);
