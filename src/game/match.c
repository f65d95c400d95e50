/* match.c - chooses among the things that typed words fit.
 *
 * A Search goes in rounds, and ends with the first that finds something: whole words among what
 * builders made, then among players, then the same with the starts of words. Players choose their
 * names, so no name can hide what a builder made. A round gathers what fits, and then picks.
 * Asking CanSee or a command's test runs scripts, which may change any list, so no pointer into a
 * list is kept across either.
 */
#include "match.h"

#include "base/text.h"
#include "game/item.h"
#include "game/logic.h"
#include "game/naming.h"
#include "game/task.h"
#include "world/census.h"
#include "world/path.h"

#include <strings.h>

/* A command's test may be a script, so one search asks it no more often than this. */
enum { MAX_TESTS = 200, MAX_RIVALS = 8, MAX_LISTS = 3 };

typedef enum { SORT_ANY, SORT_NOT_PLAYERS, SORT_PLAYERS } Sort;

typedef struct {
    Entity *thing;
    int fit;
    enum { UNTESTED, APPLIES, DOES_NOT_APPLY } verdict;
} Candidate;

typedef struct {
    Game *game;
    Entity *who;
    Wish wish;
    Query query;
    const EntityList *lists[MAX_LISTS]; /* of equals, the first wins */
    bool has_exits, has_neighbours;     /* it looks at the room's exits, and at its characters */
    bool is_strict;                     /* whole words only */
    EntityId after;                     /* leaves out things up to this id */
    size_t most;                        /* gathers this many that can be seen; 0 for a choice */

    ARRAY(Candidate) found;
    const Entity *last_failed;
    int tests;
    bool is_tied;
} Search;

Exit match_exit(Game *game, const Entity *who, const char *word)
{
    Buffer folded = {0};
    text_fold(&folded, word, strlen(word));
    const char *direction = direction_in_full(buffer_text(&folded));
    Exit found = {0};
    EACH (exit, *room_exits(game->world, entity_room(who))) {
        if (!strcmp(exit->direction, direction)) {
            found = *exit;
            break;
        }
    }
    buffer_free(&folded);
    return found;
}

Entity *match_player(const Game *game, const char *words)
{
    return account_find_character(game->world, words + (*words == '@'));
}

void match_remember(Game *game, const Entity *who, const Entity *thing)
{
    Session *session = who->session;
    if (!session || who != game->task.actor || thing == who)
        return;
    Naming *latest = &session->named[0];
    if (latest->task != game->task.number) {
        session->named[1] = *latest;
        *latest = (Naming){game->task.number};
    }
    if (latest->things[0].id != thing->id)
        latest->things[1] = latest->things[0];
    latest->things[0] = (Named){thing->id, thing->template ? thing->template->id : 0};
}

/* "It" is what an earlier command named, the stack that it joined, or what was bought by name. */
static int fit_pronoun(const Search *search, const Entity *thing)
{
    const Session *session = search->who->session;
    if (!session)
        return 0;
    const Naming *named = &session->named[session->named[0].task == search->game->task.number];
    for (int i = 0; i < (int)COUNT(named->things); i++) {
        if (named->things[i].id == thing->id)
            return FIT_PERFECT - 2 * i;
        EntityId template = thing->template ? thing->template->id : 0;
        if (template && (named->things[i].id == template ||
                         (named->things[i].template == template && item_is_stackable(thing))))
            return FIT_PERFECT - 2 * i - 1;
    }
    return 0;
}

/* "Ann's dog" and "the corpse of Ann" are not what "Ann" means. */
static bool only_mentions(const Entity *thing, const Entity *player)
{
    const char *name = entity_name(thing), *mention = strstr(name, entity_name(player));
    if (!mention)
        return false;
    const char *after = mention + strlen(entity_name(player));
    return *after == '\'' || text_starts_with(after, "\u2019") ||
           (mention - name > 3 && text_starts_with(mention - 4, " of "));
}

static Entity *named_neighbour(const Search *search)
{
    Entity *player = search->has_neighbours && !search->query.ordinal
                         ? match_player(search->game, search->query.typed)
                         : NULL;
    return player && player->place == search->who->place &&
                   can_see(search->game, search->who, player) &&
                   !sight_alias(search->game, search->who, player)
               ? player
               : NULL;
}

static int fit_of(Search *search, Entity *thing)
{
    if (search->query.exact)
        return thing->id == search->query.exact ? FIT_PERFECT : 0;
    int fit = query_fit(&search->query, thing, sight_alias(search->game, search->who, thing));
    if (!search->query.is_pronoun)
        return fit;
    int as_pronoun = fit_pronoun(search, thing);
    return as_pronoun ? as_pronoun : fit ? FIT_WORDS : 0;
}

static bool is_seen(const Search *search, Entity *thing)
{
    return can_see(search->game, search->who, thing) && entity_exists(thing);
}

static bool is_costly(const Search *search)
{
    return search->wish.target && search->wish.target->is_costly;
}

/* Returns whether the round should look further. */
static bool add_candidate(Search *search, Entity *thing, int fit)
{
    if (!fit || (search->most && !is_seen(search, thing)))
        return true;
    ARRAY_PUSH(search->found) = (Candidate){thing, fit};
    if (search->most)
        return search->found.count < search->most;
    bool is_plain = !search->wish.target || (!search->wish.target->applies && !is_costly(search));
    return fit < FIT_PERFECT || !is_plain || search->query.quantity || !is_seen(search, thing);
}

/* "east", or "door east" and "east door" where the rest fits the portal. */
static Entity *portal_by_direction(const Search *search)
{
    const char *words = search->query.typed, *first = strchr(words, ' ');
    Entity *portal = match_exit(search->game, search->who, words).portal;
    if (portal || !first)
        return portal;
    const char *last = strrchr(words, ' ');
    for (int side = 0; side < 2 && !portal; side++) {
        char *head = memory_printf("%.*s", (int)((side ? first : last) - words), words);
        const char *tail = (side ? first : last) + 1;
        portal = match_exit(search->game, search->who, side ? head : tail).portal;
        Query rest;
        query_parse(&rest, search->game, side ? tail : head);
        if (search->query.is_loose)
            query_loosen(&rest);
        if (portal && !(as_text(entity_field(portal, FIELD_NAME)) &&
                        query_fit(&rest, portal, sight_alias(search->game, search->who, portal))))
            portal = NULL;
        query_free(&rest);
        free(head);
    }
    return portal;
}

static void gather_portals(Search *search)
{
    Entity *pointed = search->query.ordinal ? NULL : portal_by_direction(search);
    if (pointed && !add_candidate(search, pointed, FIT_PERFECT))
        return;
    bool needs_name = !search->query.exact && !search->query.is_pronoun;
    EntityList portals = {0};
    EACH (exit, *room_exits(search->game->world, search->who->place))
        if (!pointed && (!needs_name || as_text(entity_field(exit->portal, FIELD_NAME))))
            ARRAY_PUSH(portals) = exit->portal;
    EACH (portal, portals)
        if (!add_candidate(search, *portal, fit_of(search, *portal)))
            break;
    ARRAY_FREE(portals);
}

static bool is_of_sort(const Entity *thing, Sort sort)
{
    return sort == SORT_ANY || (entity_kind(thing) == KIND_CHARACTER && entity_is_player(thing)) ==
                                   (sort == SORT_PLAYERS);
}

static void gather(Search *search, Sort sort)
{
    const Entity *player = NULL;
    bool knows_player = sort != SORT_NOT_PLAYERS;
    for (size_t list = 0; list < MAX_LISTS; list++) {
        const EntityList *things = search->lists[list];
        for (uint32_t i = 0; things && i < things->count; i++) {
            Entity *thing = things->items[i];
            if (thing->id <= search->after || !is_of_sort(thing, sort))
                continue;
            int fit = fit_of(search, thing);
            if (fit && fit < FIT_WORDS + FIT_NOUN && !knows_player) {
                player = named_neighbour(search);
                knows_player = true;
            }
            if (fit && !(player && only_mentions(thing, player)) &&
                !add_candidate(search, thing, fit))
                return;
        }
    }
    if (search->has_exits && sort != SORT_PLAYERS)
        gather_portals(search);
}

bool target_applies(Game *game, Wish wish, Entity *who, Entity *thing)
{
    if (!wish.target->applies)
        return true;
    Mark mark = task_mark(game);
    bool holds = wish.target->applies(game, wish.target, who, thing, wish.call);
    task_rewind(game, mark);
    return holds;
}

static bool applies(Search *search, Candidate *candidate)
{
    const Target *target = search->wish.target;
    if (!target || !target->applies)
        return true;
    if (candidate->verdict == UNTESTED) {
        Entity *thing = candidate->thing;
        bool is_like_last = search->last_failed && entity_kind(thing) == KIND_ITEM &&
                            item_is_alike(thing, search->last_failed);
        bool holds = !is_like_last && search->tests++ < MAX_TESTS &&
                     target_applies(search->game, search->wish, search->who, thing);
        candidate->verdict = holds ? APPLIES : DOES_NOT_APPLY;
        search->last_failed = holds ? search->last_failed : thing;
    }
    return candidate->verdict == APPLIES;
}

/* What the verb applies to beats a better name, unless a mistake is costly: `kill dog` must not
 * pass over a dog that cannot be attacked, and fall on its trainer. */
static int score(const Search *search, const Candidate *candidate, bool does_apply)
{
    enum { APPLYING = 32, COUNTED = 64, IN_WORDS = 128 };
    int fit = candidate->fit, base = fit >= FIT_WORDS ? IN_WORDS : 0;
    if (search->query.quantity && entity_kind(candidate->thing) == KIND_ITEM &&
        entity_quantity(candidate->thing) == search->query.quantity)
        base += COUNTED;
    if (is_costly(search) && !search->query.is_pronoun)
        return base + 2 * fit + does_apply;
    return base + fit + (does_apply ? APPLYING : 0);
}

/* An alias hides it, as it does in lists. */
static const char *variety_seen(const Search *search, Entity *thing)
{
    const char *variety = naming_variety(search->game, thing);
    return variety && !sight_alias(search->game, search->who, thing) ? variety : NULL;
}

static const char *detail_of(const Search *search, Entity *thing)
{
    const char *detail = entity_kind(thing) == KIND_CHARACTER ? "" : variety_seen(search, thing);
    detail = detail ? detail : as_text(entity_get(thing, "name_suffix"));
    return detail ? detail : "";
}

static const char *name_seen(const Search *search, Entity *thing)
{
    const char *alias = sight_alias(search->game, search->who, thing);
    return alias ? alias : entity_name(thing);
}

static bool looks_same(const Search *search, Entity *a, Entity *b)
{
    return !strcmp(name_seen(search, a), name_seen(search, b)) &&
           !strcmp(detail_of(search, a), detail_of(search, b));
}

static void add_rival(Search *search, Buffer *list, const Candidate *rival)
{
    int64_t ordinal = 1;
    for (const Candidate *earlier = search->found.items; earlier < rival; earlier++)
        ordinal += is_seen(search, earlier->thing);
    const char *detail = detail_of(search, rival->thing);
    if (list->length)
        messages_format(search->game->messages, list, "list.or", NULL);
    messages_format(search->game->messages, list,
                    !*detail                             ? "which.plain"
                    : variety_seen(search, rival->thing) ? "which.variety"
                                                         : "which.suffix",
                    ARGUMENTS({"name", name_seen(search, rival->thing)}, {"detail", detail},
                              {"number", DECIMAL(ordinal)}, {"words", search->query.typed}));
}

/* Refuses with a question if others that look different are as good as the best. */
static void ask_if_tied(Search *search, Candidate *best)
{
    const Candidate *rivals[MAX_RIVALS] = {best};
    size_t count = 1;
    for (Candidate *other = best + 1;
         other < search->found.items + search->found.count && count < MAX_RIVALS; other++) {
        bool is_rival = score(search, other, true) == score(search, best, true);
        for (size_t i = 0; i < count && is_rival; i++)
            is_rival = !looks_same(search, other->thing, rivals[i]->thing);
        if (is_rival && is_seen(search, other->thing) && applies(search, other))
            rivals[count++] = other;
    }
    if (count == 1)
        return;
    Buffer list = {0};
    for (size_t i = 0; i < count; i++)
        add_rival(search, &list, rivals[i]);
    game_refuse(search->game, "which.ask", ARGUMENTS({"list", list.data}));
    buffer_free(&list);
    search->is_tied = true;
}

static Entity *pick_best(Search *search)
{
    if (search->found.count == 1)
        return is_seen(search, search->found.items->thing) ? search->found.items->thing : NULL;
    Candidate *best = NULL;
    int best_score = 0;
    EACH (candidate, search->found) {
        if (score(search, candidate, true) <= best_score || !is_seen(search, candidate->thing))
            continue;
        int its_score = score(search, candidate, applies(search, candidate));
        if (its_score > best_score) {
            best = candidate;
            best_score = its_score;
        }
    }
    if (best && is_costly(search) && search->who->session && !search->query.is_pronoun)
        ask_if_tied(search, best);
    return best && entity_exists(best->thing) ? best->thing : NULL;
}

/* An ordinal counts in the order of the lists, so that it means the same to every verb. */
static Entity *find_numbered(Search *search)
{
    search->most = (size_t)search->query.ordinal;
    if (!search->query.wants_player)
        gather(search, SORT_NOT_PLAYERS);
    if (search->found.count < search->most)
        gather(search, SORT_PLAYERS);
    return search->found.count == search->most ? search->found.items[search->most - 1].thing : NULL;
}

static Entity *find_best(Search *search)
{
    Query *query = &search->query;
    Entity *thing = NULL;
    if (!query->wants_player) {
        /* These are not names, so players need not wait their turn. */
        bool is_name = !query->exact && !query->is_pronoun;
        gather(search, is_name ? SORT_NOT_PLAYERS : SORT_ANY);
        thing = pick_best(search);
    }
    if (!thing && !query->is_loose)
        thing = named_neighbour(search);
    if (!thing) {
        search->found.count = 0;
        gather(search, SORT_PLAYERS);
        thing = pick_best(search);
    }
    if (!thing)
        search->found.count = 0;
    return thing;
}

/* Returns whether a looser round may follow one that found nothing. */
static bool loosen(Search *search)
{
    Query *query = &search->query;
    if (search->found.count || search->is_strict || query->is_loose || query->exact ||
        query->is_pronoun)
        return false;
    query_loosen(query);
    return true;
}

static Entity *find_one(Search *search)
{
    Entity *thing;
    do
        thing = search->query.ordinal ? find_numbered(search) : find_best(search);
    while (!thing && loosen(search));
    if (!thing || search->is_tied)
        return NULL;
    if (!search->is_strict)
        match_remember(search->game, search->who, thing);
    return thing;
}

/* Leaves them in `found`. */
static void find_all(Search *search, size_t most)
{
    search->most = most;
    do
        gather(search, search->query.wants_player ? SORT_PLAYERS : SORT_ANY);
    while (loosen(search));
}

static void search_free(Search *search)
{
    ARRAY_FREE(search->found);
    query_free(&search->query);
}

bool match_things(Game *game, Entity *who, const EntityList *candidates, const char *words,
                  EntityList *found)
{
    Search search = {game, who, .lists = {candidates}};
    query_parse(&search.query, game, words);
    Entity *one = search.query.wants_all ? NULL : find_one(&search);
    if (one)
        ARRAY_PUSH(*found) = one;
    if (search.query.wants_all) {
        find_all(&search, SIZE_MAX);
        EACH (candidate, search.found)
            ARRAY_PUSH(*found) = candidate->thing;
    }
    search_free(&search);
    return search.query.wants_all;
}

Meaning match_choose(Game *game, Entity *who, const char *words, unsigned places,
                     const EntityList *among, Wish wish)
{
    if (places & NEAR_CHARACTERS && (!strcasecmp(words, "me") || !strcasecmp(words, "self")))
        return (Meaning){who};
    Search search = {game, who, wish, .lists = {among}, .is_strict = places & NEAR_WHOLE_WORDS};
    if (!among) {
        search.has_exits = places & NEAR_EXITS;
        search.has_neighbours = places & NEAR_CHARACTERS;
        search.lists[0] = places & NEAR_CHARACTERS ? entity_characters(who->place) : NULL;
        search.lists[1] = places & NEAR_CARRIED ? entity_items(who) : NULL;
        search.lists[2] = places & NEAR_ITEMS ? entity_items(who->place) : NULL;
    }
    query_parse(&search.query, game, words);
    Meaning meaning = {search.query.wants_all ? NULL : find_one(&search)};
    meaning.is_tied = search.is_tied;
    meaning.is_loose = search.query.is_loose;
    search_free(&search);
    return meaning;
}

Entity *match_near(Game *game, Entity *who, const char *words, unsigned places)
{
    return match_choose(game, who, words, places, NULL, (Wish){0}).thing;
}

const char *match_last_name(Game *game, Entity *who, const char *text, unsigned places)
{
    const char *least = strchr(text, ' '), *split = NULL, *space = strrchr(text, ' ');
    if (least && text + strspn(text, "0123456789") == least)
        least = strchr(least + 1, ' ');
    /* A name has a bounded number of words, so this ends soon. */
    while (least && space && space >= least &&
           match_near(game, who, space + 1, places | NEAR_WHOLE_WORDS)) {
        split = space;
        space = memrchr(text, ' ', space - text);
    }
    return split;
}

/* Takes `wanted` from the first and from others of its template: those that the verb applies to
 * before the rest. Returns whether there were enough. */
static bool take_quantity(Search *search, Entity *first, int64_t wanted, PortionList *portions)
{
    if (entity_quantity(first) >= wanted || search->query.ordinal) {
        ARRAY_PUSH(*portions) = (Portion){first, wanted};
        return entity_quantity(first) >= wanted;
    }
    search->found.count = 0;
    find_all(search, SIZE_MAX);
    for (int is_first_pass = 1; is_first_pass >= 0; is_first_pass--) {
        EACH (each, search->found) {
            if (!wanted || each->thing->template != first->template ||
                applies(search, each) != is_first_pass)
                continue;
            int64_t held = entity_quantity(each->thing), share = held < wanted ? held : wanted;
            ARRAY_PUSH(*portions) = (Portion){each->thing, share};
            wanted -= share;
        }
    }
    return !wanted;
}

static int compare_portions(const void *a, const void *b)
{
    EntityId left = ((const Portion *)a)->item->id, right = ((const Portion *)b)->item->id;
    return (left > right) - (left < right);
}

bool match_batch(Game *game, Entity *who, const Entity *holder, const char *words, Picking batch,
                 const char *none, PortionList *portions)
{
    Search search = {game, who, batch.wish, .lists = {entity_items(holder)}, .after = batch.after};
    query_parse(&search.query, game, words);
    /* When the caps have run out, `drop all caps` must not go on to the capes. */
    search.is_strict = batch.after;
    Entity *first;
    if (search.query.wants_all) {
        find_all(&search, batch.quantity ? 1 : batch.most);
        first = search.found.count ? search.found.items->thing : NULL;
    } else {
        first = find_one(&search);
    }

    bool is_enough = first;
    if (first && batch.quantity) {
        is_enough = take_quantity(&search, first, batch.quantity, portions);
        if (portions->count > 1)
            qsort(portions->items, portions->count, sizeof(Portion), compare_portions);
    } else if (search.query.wants_all) {
        EACH (each, search.found)
            ARRAY_PUSH(*portions) = (Portion){each->thing, entity_quantity(each->thing)};
    } else if (first) {
        ARRAY_PUSH(*portions) = (Portion){first, entity_quantity(first)};
    }
    if (!is_enough && !search.is_tied)
        game_refuse(game, first ? "quantity.too_few" : none, ARGUMENTS({"words", words}));
    search_free(&search);
    return is_enough;
}

static Entity *find_key(Game *game, const Entity *who, Kind kind, const char *key)
{
    const Entity *region = entity_region(game->world, who);
    Entity *found = world_find_key(game->world, kind, key);
    if (!found && region && (kind == KIND_ROOM || kind == KIND_PORTAL)) {
        char *whole = memory_printf("%s/%s", entity_key(region), key);
        found = world_find_key(game->world, kind, whole);
        free(whole);
    }
    return found && !entity_is_dormant(found) ? found : NULL;
}

/* What a misspelt key may mean: the files' best guess, what was built, and what is nearby. */
static EntityList list_likely(Game *game, const Entity *region, Kind kind, const char *key)
{
    World *world = game->world;
    EntityList likely = {0};
    const char *guess = draft_nearest_key(content_current(game->content), kind, key);
    Entity *filed = guess ? world_find_key(world, kind, guess) : NULL;
    if (filed)
        ARRAY_PUSH(likely) = filed;
    census_irregular(world, &likely);
    if (region && (kind == KIND_ROOM || kind == KIND_PORTAL)) {
        const EntityList *members =
            kind == KIND_ROOM ? region_rooms(world, region) : region_portals(world, region);
        EACH (member, *members)
            ARRAY_PUSH(likely) = *member;
    }
    return likely;
}

Entity *match_key(Game *game, const Entity *who, Kind kind, const char *key)
{
    Entity *found = find_key(game, who, kind, key);
    if (found)
        return found;
    Nearest nearest = {key};
    const Entity *region = entity_region(game->world, who);
    EntityList likely = list_likely(game, region, kind, key);
    EACH (each, likely) {
        if (entity_kind(*each) != kind || entity_is_dormant(*each))
            continue;
        const char *known = entity_key(*each), *slash = strchr(known, '/');
        nearest_offer(&nearest, known);
        if (slash && entity_region(game->world, *each) == region)
            nearest_offer(&nearest, slash + 1);
    }
    ARRAY_FREE(likely);
    game_refuse(game, nearest.best ? "key.misspelt" : "key.unknown",
                ARGUMENTS({"kind", kind_name(kind)}, {"key", key},
                          {"guess", nearest.best ? nearest.best : ""}));
    return NULL;
}

static Entity *find_serial(const World *world, const char *words)
{
    int64_t serial;
    if (*words != '#' || !text_integer(words + 1, &serial) || id_serial(serial) != (uint64_t)serial)
        return NULL;
    Entity *item = world_find(world, id_make(KIND_ITEM, serial));
    return item ? item : world_find(world, id_make(KIND_CHARACTER, serial));
}

Entity *match_anywhere(Game *game, Entity *who, const char *words)
{
    if (!strcasecmp(words, "here"))
        return who->place;
    Entity *found = strcasecmp(words, "region") ? find_serial(game->world, words)
                                                : entity_region(game->world, who);
    if (found)
        return found;
    Entity *near = match_near(game, who, words, NEAR_ANY | NEAR_WHOLE_WORDS),
           *player = match_player(game, words);
    found = near == player ? NULL : near;
    for (Kind kind = KIND_ROOM; !found && kind <= KIND_REGION; kind++)
        found = find_key(game, who, kind, words);
    if (!found)
        found = player;
    if (!found)
        game_refuse(game, "nothing_called", ARGUMENTS({"words", words}));
    return found;
}
