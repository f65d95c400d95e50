#include "losses.h"

static const char *const labels[LOSS_COUNT] = {
    [LOSS_TRIGGERS] = "DG scripts attached (triggers)",
    [LOSS_SPECIAL] = "special procedures, which are C in the old game (flags)",
    [LOSS_SPELLS] = "spells of scrolls, wands, staves and potions (spells)",
    [LOSS_APPLIES] = "bonuses to abilities, points and saving throws (applies)",
    [LOSS_FLAGS] = "sets of other flags (flags)",
    [LOSS_AFFECTS] = "sets of lasting spell effects (affects)",
    [LOSS_SECTOR] = "terrains (sector)",
    [LOSS_TRAITS] = "sets of alignment, sex, position and abilities",
    [LOSS_VALUES] = "sets of rent, timer, attack verb and other values",
    [LOSS_SLOTS] = "further places to wear a thing (wear)",
    [LOSS_DOOR_FLAGS] = "pickproof or hidden doors (flags)",
    [LOSS_SHOP_MANNERS] = "shops' hours, sayings and prejudices (shop)",
    [LOSS_EMPTY_RESET] = "zones that waited to be empty before a reset (reset)",
    [LOSS_OVER_LIMIT] = "reset past its limit, which loads nothing",
    [LOSS_DEPENDENT] = "reset that depends on one that loads nothing",
    [LOSS_SCRIPT_RESET] = "reset that attaches a DG script or sets its variable",
    [LOSS_REMOVAL] = "reset that clears away what is not spawned there",
    [LOSS_POSITION] = "equipment worn in a place other than its own, now in its own",
    [LOSS_UNEVEN_DOOR] = "door whose sides differ in key or state, now the stricter",
    [LOSS_FALSE_DOOR] = "door that leads nowhere, now only a description",
    [LOSS_HIDDEN_TEXT] = "extra description with no keyword of its own",
};

void loss_keep(Losses *losses, Loss loss)
{
    losses->counts[loss]++;
}

void loss_note(Losses *losses, Loss loss, Where where)
{
    losses->counts[loss]++;
    buffer_printf(&losses->notes, "%s:%d: %s\n", where.file, where.line, labels[loss]);
}

static void list(const Losses *losses, Loss first, Loss end, const char *heading, Buffer *out)
{
    for (Loss loss = first; loss < end; loss++) {
        if (!losses->counts[loss])
            continue;
        buffer_printf(out, "%s  %s: %zu\n", heading, labels[loss], losses->counts[loss]);
        heading = "";
    }
}

void losses_summarise(const Losses *losses, Buffer *out)
{
    list(losses, 0, LOSS_OVER_LIMIT, "Without effect, and kept in the attribute \"circle\":\n",
         out);
    list(losses, LOSS_OVER_LIMIT, LOSS_COUNT, "Not carried over, and listed in the report:\n", out);
}
