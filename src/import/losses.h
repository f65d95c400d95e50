/* losses.h - a tally of what is sound in the old world, but has no like in the stock rules. */
#pragma once
#include "base/diagnostics.h"

typedef enum {
    /* These stay in attributes. */
    LOSS_TRIGGERS,
    LOSS_SPECIAL,
    LOSS_SPELLS,
    LOSS_APPLIES,
    LOSS_FLAGS,
    LOSS_AFFECTS,
    LOSS_SECTOR,
    LOSS_TRAITS,
    LOSS_VALUES,
    LOSS_SLOTS,
    LOSS_DOOR_FLAGS,
    LOSS_SHOP_MANNERS,
    LOSS_EMPTY_RESET,
    /* These are listed in the report. */
    LOSS_OVER_LIMIT,
    LOSS_DEPENDENT,
    LOSS_SCRIPT_RESET,
    LOSS_REMOVAL,
    LOSS_POSITION,
    LOSS_UNEVEN_DOOR,
    LOSS_FALSE_DOOR,
    LOSS_HIDDEN_TEXT,
    LOSS_COUNT,
} Loss;

/* {0} is empty. */
typedef struct {
    size_t counts[LOSS_COUNT];
    Buffer notes; /* a line each, "FILE:LINE: what" */
} Losses;

/* Counts one that stays in an attribute. */
void loss_keep(Losses *losses, Loss loss);

/* Counts one that only the report can keep. */
void loss_note(Losses *losses, Loss loss, Where where);

void losses_summarise(const Losses *losses, Buffer *out);
