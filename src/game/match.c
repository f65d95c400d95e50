/* match.c - compares typed words with the names of things.
 *
 * The words are folded once into a Query, and `collect` tries it on one list after another, in an
 * order that decides which thing wins. Asking CanSee runs logics, which may change any list, so no
 * pointer into a list is kept across it.
 */
#include "match.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/logic.h"
#include "world/path.h"

#include <ctype.h>
#include <strings.h>

/* Each word is looked for in each name, so more than this many name nothing. */
enum { MAX_WORDS = 20 };

/* Players choose their names, so they are looked at last: no name can hide what a builder made. */
typedef enum { SORT_ANY, SORT_NOT_PLAYERS, SORT_PLAYERS } Sort;

/* What some typed words ask for. */
typedef struct {
    Buffer words; /* folded; empty for anything */
    int64_t ordinal;
    bool wants_all;
    bool wants_player;    /* "@Ann" */
    const Entity *player; /* whose whole name the words are, or NULL */
    Sort sort;            /* of those being looked at now */
    Buffer plain, names;  /* scratch */
    const void *last[3];  /* the naming fields last judged, since instances share them */
    bool last_matched;
} Query;

static Query query_parse(const char *typed)
{
    Query query = {0};
    char *end;
    long long ordinal = strtoll(typed, &end, 10);
    if (isdigit((unsigned char)*typed) && *end == '.' && end[1]) {
        query.ordinal = ordinal ? ordinal : INT64_MAX;
        typed = end + 1;
    } else if (!strncasecmp(typed, "all", 3) && (!typed[3] || typed[3] == '.' || typed[3] == ' ')) {
        query.wants_all = true;
        typed += 3 + !!typed[3];
    }
    typed = text_skip(typed);
    if (!strncasecmp(typed, "the ", 4))
        typed = text_skip(typed + 4);
    if ((query.wants_player = *typed == '@'))
        typed++;
    size_t words = 0;
    for (const char *at = typed; *at; at = text_skip(strchrnul(at, ' ')))
        words++;
    if (words > MAX_WORDS)
        return (Query){0};
    text_fold(&query.words, typed, strlen(typed));
    return query;
}

static void query_free(Query *query)
{
    buffer_free(&query->words);
    buffer_free(&query->plain);
    buffer_free(&query->names);
}

/* Whether a word may begin or end beside this byte. Chinese and Japanese have no spaces, so any
 * run of their characters is a word. */
static bool is_boundary(const char *beside, const char *word)
{
    unsigned char byte = *beside;
    return (byte < 0x80 && !isalnum(byte)) || (unsigned char)*word >= 0xE3;
}

static bool has_word(const char *names, const char *word, size_t length)
{
    for (const char *at = names; (at = strchr(at, *word)); at++)
        if (!strncmp(at, word, length) && is_boundary(at - 1, word) &&
            is_boundary(at + length, word))
            return true;
    return false;
}

static void add_name(Query *query, Value name)
{
    if (name.type == VALUE_TEXT) {
        styled_plain(&query->plain, name.text->data);
        buffer_add_byte(&query->plain, ' ');
    }
}

/* What has an alias answers to that alone. */
static bool is_named(Query *query, const Entity *thing, const char *alias)
{
    if (!query->words.length)
        return query->wants_all;
    const char *name = alias ? alias : entity_name(thing);
    Value plural = alias ? NIL : entity_field(thing, FIELD_PLURAL),
          keywords = alias ? NIL : entity_field(thing, FIELD_KEYWORDS);
    const void *naming[] = {name, as_text(plural), as_table(keywords)};
    if (!memcmp(naming, query->last, sizeof naming))
        return query->last_matched;
    memcpy(query->last, naming, sizeof naming);

    buffer_truncate(&query->plain, 0);
    buffer_add_byte(&query->plain, ' ');
    add_name(query, plural);
    EACH (pair, *as_table(keywords))
        add_name(query, pair->value);
    styled_plain(&query->plain, name);
    buffer_truncate(&query->names, 0);
    text_fold(&query->names, query->plain.data, query->plain.length);

    const char *names = buffer_text(&query->names) + !!query->names.length;
    for (const char *word = query->words.data; *word;) {
        size_t length = strcspn(word, " ");
        bool may_be_plural = length > 2 && word[length - 1] == 's' && !entity_is_player(thing);
        if (length && !has_word(names, word, length) &&
            !(may_be_plural && has_word(names, word, length - 1)))
            return query->last_matched = false;
        word = text_skip(word + length);
    }
    return query->last_matched = true;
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

static bool fits(Query *query, const Entity *thing, const char *alias)
{
    if (query->sort != SORT_ANY && entity_is_player(thing) != (query->sort == SORT_PLAYERS))
        return false;
    return is_named(query, thing, alias) && !(query->sort == SORT_NOT_PLAYERS && query->player &&
                                              only_mentions(thing, query->player));
}

/* Appends up to `most` matches whose id is above `after`. An ordinal counts on from call to call.
 */
static void collect(Game *game, Entity *who, const EntityList *candidates, Query *query,
                    EntityId after, size_t most, EntityList *found)
{
    /* CanSee may change the list, so it is indexed afresh at each step. */
    for (uint32_t i = 0; i < candidates->count && most; i++) {
        Entity *thing = candidates->items[i];
        if (thing->id <= after || !fits(query, thing, sight_alias(game, who, thing)) ||
            !can_see(game, who, thing) || !entity_exists(thing))
            continue;
        if (query->ordinal > 1) {
            query->ordinal--;
            continue;
        }
        ARRAY_PUSH(*found) = thing;
        most = query->ordinal ? 0 : most - 1;
    }
}

bool match_things(Game *game, Entity *who, const EntityList *candidates, const char *words,
                  bool every, EntityList *found)
{
    Query query = query_parse(words);
    bool wants_many = every || query.wants_all;
    uint32_t before = found->count;
    query.sort = wants_many ? SORT_ANY : SORT_NOT_PLAYERS;
    if (!query.wants_player)
        collect(game, who, candidates, &query, 0, wants_many ? SIZE_MAX : 1, found);
    query.sort = SORT_PLAYERS;
    if (query.wants_player || (!wants_many && found->count == before))
        collect(game, who, candidates, &query, 0, wants_many ? SIZE_MAX : 1, found);
    query_free(&query);
    return query.wants_all;
}

Exit match_exit(Game *game, const Entity *who, const char *word)
{
    Buffer folded = {0};
    text_fold(&folded, word, strlen(word));
    const char *direction = direction_in_full(buffer_text(&folded));
    Exit found = {0};
    EACH (exit, *room_exits(game->world, who->place)) {
        if (!strcmp(exit->direction, direction)) {
            found = *exit;
            break;
        }
    }
    buffer_free(&folded);
    return found;
}

static void collect_portals(Game *game, Entity *who, const char *words, Query *query,
                            EntityList *found)
{
    Entity *portal = match_exit(game, who, words).portal;
    if (portal && can_see(game, who, portal)) {
        ARRAY_PUSH(*found) = portal;
        return;
    }
    EntityList named = {0};
    EACH (exit, *room_exits(game->world, who->place))
        if (entity_field(exit->portal, FIELD_NAME).type == VALUE_TEXT)
            ARRAY_PUSH(named) = exit->portal;
    collect(game, who, &named, query, 0, 1, found);
    ARRAY_FREE(named);
}

static void collect_not_players(Game *game, Entity *who, const char *words, unsigned places,
                                Query *query, EntityList *found)
{
    query->sort = SORT_NOT_PLAYERS;
    if (places & NEAR_CHARACTERS)
        collect(game, who, entity_characters(who->place), query, 0, 1, found);
    if (places & NEAR_CARRIED && !found->count)
        collect(game, who, entity_items(who), query, 0, 1, found);
    if (places & NEAR_ITEMS && !found->count)
        collect(game, who, entity_items(who->place), query, 0, 1, found);
    if (places & NEAR_EXITS && !found->count)
        collect_portals(game, who, words, query, found);
}

Entity *match_player(const Game *game, const char *words)
{
    return account_find_character(game->world, words + (*words == '@'));
}

Entity *match_near(Game *game, Entity *who, const char *words, unsigned places)
{
    if (places & NEAR_CHARACTERS && (!strcasecmp(words, "me") || !strcasecmp(words, "self")))
        return who;
    Query query = query_parse(words);
    EntityList found = {0};
    if (query.wants_all)
        places = 0;
    Entity *player = places & NEAR_CHARACTERS ? match_player(game, words) : NULL;
    if (player && player->place == who->place && can_see(game, who, player) &&
        !sight_alias(game, who, player))
        query.player = player;
    if (!query.wants_player)
        collect_not_players(game, who, words, places, &query, &found);
    query.sort = SORT_PLAYERS;
    if (query.player && !found.count)
        ARRAY_PUSH(found) = player;
    if (places & NEAR_CHARACTERS && !found.count)
        collect(game, who, entity_characters(who->place), &query, 0, 1, &found);
    Entity *thing = found.count ? found.items[0] : NULL;
    ARRAY_FREE(found);
    query_free(&query);
    return thing;
}

bool match_batch(Game *game, Entity *who, const Entity *holder, const char *words, Batch batch,
                 const char *none, PortionList *portions)
{
    Query query = query_parse(words);
    EntityList found = {0};
    size_t most = batch.quantity ? SIZE_MAX : query.wants_all ? batch.most : 1;
    collect(game, who, entity_items(holder), &query, batch.after, most, &found);

    int64_t wanted = batch.quantity ? batch.quantity : INT64_MAX;
    EACH (item, found) {
        int64_t share = entity_quantity(*item) < wanted ? entity_quantity(*item) : wanted;
        if (share && (!batch.quantity || (*item)->template == found.items[0]->template)) {
            ARRAY_PUSH(*portions) = (Portion){*item, share};
            wanted -= share;
        }
    }
    bool is_enough = found.count && (!batch.quantity || !wanted);
    if (!is_enough)
        game_refuse(game, found.count ? "quantity.too_few" : none, ARGUMENTS({"words", words}));
    ARRAY_FREE(found);
    query_free(&query);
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

Entity *match_key(Game *game, const Entity *who, Kind kind, const char *key)
{
    Entity *found = find_key(game, who, kind, key);
    if (found)
        return found;
    Nearest nearest = {key};
    const Entity *region = entity_region(game->world, who);
    EACH (slot, game->world->entities) {
        if (id_kind(slot->key) != kind || entity_is_dormant(slot->value))
            continue;
        const char *known = entity_key(slot->value), *slash = strchr(known, '/');
        nearest_offer(&nearest, known);
        if (slash && entity_region(game->world, slot->value) == region)
            nearest_offer(&nearest, slash + 1);
    }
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
    Entity *near = match_near(game, who, words, NEAR_ANY), *player = match_player(game, words);
    found = near == player ? NULL : near;
    for (Kind kind = KIND_ROOM; !found && kind <= KIND_REGION; kind++)
        found = find_key(game, who, kind, words);
    if (!found)
        found = player;
    if (!found)
        game_refuse(game, "nothing_called", ARGUMENTS({"words", words}));
    return found;
}
