/* recover.c - putting back building whose file has been removed or replaced. */
#include "changeset.h"

#include "base/text.h"
#include "content/edits.h"
#include "content/saved.h"
#include "game/confinement.h"

enum { MAX_LISTED = 50 };

static void list(Changeset *changes, const Draft *draft, const EntityList *losers)
{
    for (uint32_t i = 0; i < losers->count && i < MAX_LISTED; i++) {
        Value lost = saved_lost(draft, changes->world, losers->items[i]);
        Buffer name = {0}, fields = {0};
        entity_describe(&name, losers->items[i]);
        EACH (edit, *as_table(lost)) {
            size_t length = fields.length;
            buffer_add_text(&fields, length ? ", " : "");
            if (!edit_key_name(&fields, edit->key))
                buffer_truncate(&fields, length);
        }
        tell(changes->game, changes->who,
             is_true(table_at(lost, FIELD_BUILT)) ? "build.lost_whole" : "build.lost_fields",
             ARGUMENTS({"name", name.data}, {"fields", buffer_text(&fields)}));
        buffer_free(&name);
        buffer_free(&fields);
        value_release(lost);
    }
}

/* All is found before any is set, since setting one key changes what else counts as lost. */
static void put_back(Changeset *changes, const Draft *draft, const EntityList *losers)
{
    ARRAY(Value) losses = {0};
    EACH (entity, *losers)
        ARRAY_PUSH(losses) = saved_lost(draft, changes->world, *entity);
    for (uint32_t i = 0; i < losses.count; i++) {
        EACH (edit, *as_table(losses.items[i]))
            changeset_set(changes, losers->items[i], edit->key,
                          value_retain(table_at(edit->value, EDIT_VALUE)));
        value_release(losses.items[i]);
    }
    ARRAY_FREE(losses);
    changes->is_undoing = true; /* one `undo` must not give up years of building for good */
}

static bool recover(Changeset *changes, const Call *call)
{
    Game *game = changes->game;
    bool is_all = !strcasecmp(call->text, "all"), is_none = !strcasecmp(call->text, "none");
    if ((is_all || is_none) && !confinement_allows_all(game, changes->who))
        return false;
    const Draft *draft = content_current(game->content);
    EntityList losers = {0};
    saved_list_losers(draft, changes->world, &losers);
    if (is_all)
        put_back(changes, draft, &losers);
    else if (is_none)
        saved_forget(draft, changes->world);
    else
        list(changes, draft, &losers);
    tell(game, changes->who,
         !losers.count ? "build.nothing_lost"
         : is_all      ? "build.recovered"
         : is_none     ? "build.given_up"
                       : "build.lost",
         ARGUMENTS({"count", DECIMAL(losers.count)}));
    ARRAY_FREE(losers);
    return true;
}

const OlcCommand recovering_commands[] = {
    {{"recoverbuilt", .syntax = "[WHICH]", .example = "recoverbuilt all", .in_full = true, BUILDS},
     recover},
    {{0}},
};
