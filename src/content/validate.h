/* validate.h - the limits on templates and spawns, for files and for building alike.
 *
 * A template must not extend or hold itself, a stack must hold nothing, and one spawn must make a
 * bounded number of things. A spawn whose template is not defined makes nothing, so it is skipped.
 */
#pragma once
#include "world/world.h"

typedef enum {
    FAULT_NONE,
    FAULT_EXTENDS_ITSELF,
    FAULT_LONG_CHAIN,
    FAULT_HOLDS_ITSELF,
    FAULT_STACK_HOLDS, /* a stackable template has items */
    FAULT_FILLS_STACK, /* a spawn gives items to a stackable template */
    FAULT_TOO_DEEP,
    FAULT_TOO_MANY,
} TemplateFault;

/* After a room or template has changed: the first fault, with the room or template that has it in
 * `culprit`. A change to a template is followed to all that extend it, hold it or spawn it. */
TemplateFault validate_world(World *world, const Entity *changed, EntityId *culprit);
